<?xml version="1.0"?>
<!-- A SCARA with a suction cup. Its root is level with the belt, so `lift` is the height of the cup's lip. -->
<robot name="scara">
  <material name="white"><color rgba="0.9 0.9 0.88 1"/></material>
  <material name="dark"><color rgba="0.2 0.22 0.25 1"/></material>
  <material name="steel"><color rgba="0.7 0.7 0.72 1"/></material>
  <material name="orange"><color rgba="0.95 0.45 0.1 1"/></material>
  <material name="rubber"><color rgba="0.1 0.4 0.9 1"/></material>

  <link name="base">
    <inertial><origin xyz="0 0 0"/><mass value="10"/><inertia ixx="1" iyy="1" izz="0.1" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><origin xyz="0 0 -0.085"/><geometry><cylinder radius="0.06" length="0.73"/></geometry><material name="white"/></visual>
    <collision><origin xyz="0 0 -0.085"/><geometry><cylinder radius="0.06" length="0.73"/></geometry></collision>
  </link>
  <link name="upper_arm">
    <inertial><origin xyz="0.175 0 0.28"/><mass value="4"/><inertia ixx="0.01" iyy="0.05" izz="0.05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><origin xyz="0.175 0 0.31"/><geometry><box size="0.35 0.09 0.055"/></geometry><material name="white"/></visual>
    <collision><origin xyz="0.175 0 0.31"/><geometry><box size="0.35 0.09 0.055"/></geometry></collision>
    <visual><origin xyz="0 0 0.31"/><geometry><cylinder radius="0.062" length="0.06"/></geometry><material name="dark"/></visual>
    <visual><origin xyz="0.35 0 0.31"/><geometry><cylinder radius="0.045" length="0.06"/></geometry><material name="dark"/></visual>
    <collision><origin xyz="0.35 0 0.31"/><geometry><cylinder radius="0.045" length="0.06"/></geometry></collision>
  </link>
  <link name="forearm">
    <inertial><origin xyz="0.15 0 0.28"/><mass value="3"/><inertia ixx="0.01" iyy="0.03" izz="0.03" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><origin xyz="0.15 0 0.37"/><geometry><box size="0.3 0.09 0.058"/></geometry><material name="white"/></visual>
    <collision><origin xyz="0.15 0 0.37"/><geometry><box size="0.3 0.09 0.058"/></geometry></collision>
    <visual><origin xyz="0 0 0.37"/><geometry><cylinder radius="0.045" length="0.06"/></geometry><material name="white"/></visual>
    <visual><origin xyz="0.3 0 0.37"/><geometry><cylinder radius="0.045" length="0.06"/></geometry><material name="orange"/></visual>
    <collision><origin xyz="0.3 0 0.37"/><geometry><cylinder radius="0.045" length="0.06"/></geometry></collision>
  </link>
  <link name="carriage">
    <inertial><origin xyz="0 0 0"/><mass value="0.4"/><inertia ixx="0.005" iyy="0.005" izz="0.001" ixy="0" ixz="0" iyz="0"/></inertial>
  </link>
  <!-- The lip is this link's origin. The bellows yield, so only the quill above them collides. -->
  <link name="cup">
    <inertial><origin xyz="0 0 0"/><mass value="0.2"/><inertia ixx="0.003" iyy="0.003" izz="0.001" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><origin xyz="0 0 0.01"/><geometry><cylinder radius="0.015" length="0.02"/></geometry><material name="rubber"/></visual>
    <visual><origin xyz="0 0 0.225"/><geometry><cylinder radius="0.01" length="0.41"/></geometry><material name="steel"/></visual>
    <collision><origin xyz="0 0 0.225"/><geometry><cylinder radius="0.01" length="0.41"/></geometry></collision>
  </link>

  <joint name="shoulder" type="revolute">
    <parent link="base"/><child link="upper_arm"/><origin xyz="0 0 0"/><axis xyz="0 0 1"/>
    <limit lower="-2.3038" upper="2.3038" velocity="7.6" effort="300"/>
  </joint>
  <joint name="elbow" type="revolute">
    <parent link="upper_arm"/><child link="forearm"/><origin xyz="0.35 0 0"/><axis xyz="0 0 1"/>
    <limit lower="-2.6179" upper="2.6179" velocity="12.2" effort="100"/>
  </joint>
  <joint name="lift" type="prismatic">
    <parent link="forearm"/><child link="carriage"/><origin xyz="0.3 0 0"/><axis xyz="0 0 1"/>
    <limit lower="0" upper="0.2" velocity="2" effort="150"/>
  </joint>
  <joint name="wrist" type="revolute">
    <parent link="carriage"/><child link="cup"/><origin xyz="0 0 0"/><axis xyz="0 0 1"/>
    <limit lower="-6.2831" upper="6.2831" velocity="30" effort="10"/>
  </joint>
</robot>
