<?xml version="1.0" encoding="UTF-8"?>
<!-- The camera and the player apply this to themselves. What Fast DDS has queued for a frozen or
     killed subscriber stays scattered over the sender's shared memory. That can leave no hole for a
     64 kB fragment, and then nobody gets a frame again. Fast DDS frees old buffers once they add up
     to segment_size, and adds spare room for each unit of port_queue_capacity. This capacity gives
     a fifth more room, which keeps holes open. -->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <transport_descriptors>
    <transport_descriptor>
      <transport_id>roomy_shared_memory</transport_id>
      <type>SHM</type>
      <segment_size>8000000</segment_size>
      <port_queue_capacity>65536</port_queue_capacity>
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
