<?xml version="1.0" encoding="UTF-8"?>
<!-- ANNA's nodes apply this to themselves. Without multicast, a newcomer, such as a respawned node or
     a subscriber, finds a running node only at its next announcement: by default up to 3 s later. -->
<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
  <participant profile_name="node" is_default_profile="true">
    <rtps>
      <builtin>
        <discovery_config>
          <leaseAnnouncement><sec>0</sec><nanosec>300000000</nanosec></leaseAnnouncement>
        </discovery_config>
      </builtin>
    </rtps>
  </participant>
</profiles>
