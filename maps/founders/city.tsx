<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="city" tilewidth="64" tileheight="64" tilecount="96" columns="12">
 <image source="city.svg" width="768" height="512"/>
 <tile id="0"><properties><property name="terrain" type="string" value="red"/></properties></tile>
 <tile id="1"><properties><property name="terrain" type="string" value="red"/></properties></tile>
 <tile id="2"><properties><property name="terrain" type="string" value="red"/></properties></tile>
 <tile id="3"><properties><property name="terrain" type="string" value="red"/></properties></tile>
 <tile id="4"><properties><property name="terrain" type="string" value="white"/></properties></tile>
 <tile id="5"><properties><property name="terrain" type="string" value="white"/></properties></tile>
 <tile id="6"><properties><property name="terrain" type="string" value="white"/></properties></tile>
 <tile id="7"><properties><property name="terrain" type="string" value="white"/></properties></tile>
 <tile id="8"><properties><property name="terrain" type="string" value="green"/></properties></tile>
 <tile id="9"><properties><property name="terrain" type="string" value="green"/></properties></tile>
 <tile id="10"><properties><property name="terrain" type="string" value="green"/></properties></tile>
 <tile id="11"><properties><property name="terrain" type="string" value="green"/></properties></tile>
 <tile id="12"><properties><property name="terrain" type="string" value="grey"/></properties></tile>
 <tile id="13"><properties><property name="terrain" type="string" value="grey"/></properties></tile>
 <tile id="14"><properties><property name="terrain" type="string" value="grey"/></properties></tile>
 <tile id="15"><properties><property name="terrain" type="string" value="grey"/></properties></tile>
 <tile id="16"><properties><property name="terrain" type="string" value="black"/></properties></tile>
 <tile id="17"><properties><property name="terrain" type="string" value="black"/></properties></tile>
 <tile id="18"><properties><property name="terrain" type="string" value="black"/></properties></tile>
 <tile id="19"><properties><property name="terrain" type="string" value="black"/></properties></tile>
 <tile id="20"><properties><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="21"><properties><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="22"><properties><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="23"><properties><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="24"><properties><property name="terrain" type="string" value="river"/></properties><animation><frame tileid="24" duration="380"/><frame tileid="25" duration="380"/><frame tileid="26" duration="380"/><frame tileid="27" duration="380"/></animation></tile>
 <tile id="25"><properties><property name="terrain" type="string" value="river"/></properties></tile>
 <tile id="26"><properties><property name="terrain" type="string" value="river"/></properties></tile>
 <tile id="27"><properties><property name="terrain" type="string" value="river"/></properties></tile>
 <tile id="28"><properties><property name="terrain" type="string" value="river"/></properties><animation><frame tileid="28" duration="380"/><frame tileid="29" duration="380"/><frame tileid="30" duration="380"/><frame tileid="31" duration="380"/></animation></tile>
 <tile id="29"><properties><property name="terrain" type="string" value="river"/></properties></tile>
 <tile id="30"><properties><property name="terrain" type="string" value="river"/></properties></tile>
 <tile id="31"><properties><property name="terrain" type="string" value="river"/></properties></tile>
 <tile id="32"><properties><property name="terrain" type="string" value="river"/></properties><animation><frame tileid="32" duration="380"/><frame tileid="33" duration="380"/><frame tileid="34" duration="380"/><frame tileid="35" duration="380"/></animation></tile>
 <tile id="33"><properties><property name="terrain" type="string" value="river"/></properties></tile>
 <tile id="34"><properties><property name="terrain" type="string" value="river"/></properties></tile>
 <tile id="35"><properties><property name="terrain" type="string" value="river"/></properties></tile>
 <tile id="36"><properties><property name="terrain" type="string" value="outside"/></properties><animation><frame tileid="36" duration="380"/><frame tileid="37" duration="380"/><frame tileid="38" duration="380"/><frame tileid="39" duration="380"/></animation></tile>
 <tile id="37"><properties><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="38"><properties><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="39"><properties><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="40"><properties><property name="terrain" type="string" value="outside"/></properties><animation><frame tileid="40" duration="380"/><frame tileid="41" duration="380"/><frame tileid="42" duration="380"/><frame tileid="43" duration="380"/></animation></tile>
 <tile id="41"><properties><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="42"><properties><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="43"><properties><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="44"><properties><property name="terrain" type="string" value="outside"/></properties><animation><frame tileid="44" duration="380"/><frame tileid="45" duration="380"/><frame tileid="46" duration="380"/><frame tileid="47" duration="380"/></animation></tile>
 <tile id="45"><properties><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="46"><properties><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="47"><properties><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="48"><properties><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="49"><properties><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="50"><properties><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="51"><properties><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="52"><properties><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="53"><properties><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="54"><properties><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="55"><properties><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="56"><properties><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="57"><properties><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="58"><properties><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="59"><properties><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="60"><properties><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="61"><properties><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="62"><properties><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="63"><properties><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="80"><animation><frame tileid="80" duration="190"/><frame tileid="81" duration="190"/><frame tileid="82" duration="190"/><frame tileid="83" duration="190"/></animation></tile>
 <tile id="84"><properties><property name="section" type="string" value="A"/></properties></tile>
 <tile id="85"><properties><property name="section" type="string" value="B"/></properties></tile>
 <tile id="86"><properties><property name="section" type="string" value="C"/></properties></tile>
 <tile id="87"><properties><property name="start" type="int" value="2"/></properties></tile>
 <tile id="88"><properties><property name="start" type="int" value="3"/></properties></tile>
 <tile id="89"><properties><property name="start" type="int" value="4"/></properties></tile>
 <tile id="90"><properties><property name="site" type="string" value="W"/></properties></tile>
 <tile id="91"><properties><property name="site" type="string" value="N"/></properties></tile>
 <tile id="92"><properties><property name="site" type="string" value="G"/></properties></tile>
 <tile id="93"><properties><property name="site" type="string" value="F"/></properties></tile>
</tileset>
