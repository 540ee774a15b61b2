<?xml version="1.0" encoding="UTF-8"?>
<!-- The camera and the player apply this to themselves. What Fast DDS has queued for a frozen or
     killed subscriber stays scattered over the sender's shared memory. In the default 512 kB that
     can leave no hole for a 64 kB fragment, and then nobody gets a frame again. At most
     port_queue_capacity buffers are held, so in twice their largest size a hole always remains. -->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <transport_descriptors>
    <transport_descriptor>
      <transport_id>roomy_shared_memory</transport_id>
      <type>SHM</type>
      <segment_size>17000000</segment_size>
      <port_queue_capacity>128</port_queue_capacity>
    </transport_descriptor>
    <transport_descriptor>
      <transport_id>udp</transport_id>
      <type>UDPv4</type>
    </transport_descriptor>
  </transport_descriptors>
  <participant profile_name="source" is_default_profile="true">
    <rtps>
      <userTransports>
        <transport_id>roomy_shared_memory</transport_id>
        <transport_id>udp</transport_id>
      </userTransports>
      <useBuiltinTransports>false</useBuiltinTransports>
      <builtin>
        <!-- See fastdds_node.xml. -->
        <discovery_config>
          <leaseAnnouncement><sec>0</sec><nanosec>300000000</nanosec></leaseAnnouncement>
        </discovery_config>
      </builtin>
    </rtps>
  </participant>
</profiles>
