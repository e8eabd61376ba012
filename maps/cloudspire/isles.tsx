<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="isles" tilewidth="128" tileheight="160" tilecount="48" columns="8">
 <image source="isles.png" width="1024" height="960"/>
 <tile id="0">
  <properties>
   <property name="sprite" value="road"/>
   <property name="terrain" value="path"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="sprite" value="plains"/>
   <property name="terrain" value="plains"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="sprite" value="forest"/>
   <property name="terrain" value="forest"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="sprite" value="mountain"/>
   <property name="terrain" value="mountain"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="sprite" value="lake"/>
   <property name="terrain" value="water"/>
  </properties>
  <animation>
   <frame tileid="4" duration="260"/>
   <frame tileid="24" duration="260"/>
   <frame tileid="25" duration="260"/>
   <frame tileid="26" duration="260"/>
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="sprite" value="plains"/>
   <property name="terrain" value="plains"/>
   <property name="well" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="5" duration="260"/>
   <frame tileid="27" duration="260"/>
   <frame tileid="28" duration="260"/>
   <frame tileid="29" duration="260"/>
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="sprite" value="glade"/>
   <property name="terrain" value="forest"/>
   <property name="well" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="6" duration="260"/>
   <frame tileid="30" duration="260"/>
   <frame tileid="31" duration="260"/>
   <frame tileid="32" duration="260"/>
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="sprite" value="ledge"/>
   <property name="terrain" value="mountain"/>
   <property name="well" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="7" duration="260"/>
   <frame tileid="33" duration="260"/>
   <frame tileid="34" duration="260"/>
   <frame tileid="35" duration="260"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="sprite" value="lake"/>
   <property name="terrain" value="water"/>
   <property name="well" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="8" duration="260"/>
   <frame tileid="36" duration="260"/>
   <frame tileid="37" duration="260"/>
   <frame tileid="38" duration="260"/>
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="fortress" value="gate"/>
   <property name="seat" type="int" value="1"/>
   <property name="sprite" value="court"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="fortress" value="gate"/>
   <property name="seat" type="int" value="2"/>
   <property name="sprite" value="court"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="fortress" value="gate"/>
   <property name="seat" type="int" value="3"/>
   <property name="sprite" value="court"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="fortress" value="gate"/>
   <property name="seat" type="int" value="4"/>
   <property name="sprite" value="court"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="fortress" value="well"/>
   <property name="sprite" value="court"/>
  </properties>
  <animation>
   <frame tileid="13" duration="260"/>
   <frame tileid="39" duration="260"/>
   <frame tileid="40" duration="260"/>
   <frame tileid="41" duration="260"/>
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="fortress" value="body"/>
   <property name="sprite" value="court"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="isle" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="isle" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="isle" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="isle" type="int" value="4"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="isle" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="isle" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="isle" type="int" value="7"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="isle" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="isle" type="int" value="9"/>
  </properties>
 </tile>
</tileset>
