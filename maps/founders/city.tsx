<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="city" tilewidth="64" tileheight="64" tilecount="96" columns="12">
 <image source="city.png" width="768" height="512"/>
 <tile id="0"><properties><property name="sprite" type="string" value="red 0"/><property name="terrain" type="string" value="red"/></properties></tile>
 <tile id="1"><properties><property name="sprite" type="string" value="red 1"/><property name="terrain" type="string" value="red"/></properties></tile>
 <tile id="2"><properties><property name="sprite" type="string" value="red 2"/><property name="terrain" type="string" value="red"/></properties></tile>
 <tile id="3"><properties><property name="sprite" type="string" value="red 3"/><property name="terrain" type="string" value="red"/></properties></tile>
 <tile id="4"><properties><property name="sprite" type="string" value="white 0"/><property name="terrain" type="string" value="white"/></properties></tile>
 <tile id="5"><properties><property name="sprite" type="string" value="white 1"/><property name="terrain" type="string" value="white"/></properties></tile>
 <tile id="6"><properties><property name="sprite" type="string" value="white 2"/><property name="terrain" type="string" value="white"/></properties></tile>
 <tile id="7"><properties><property name="sprite" type="string" value="white 3"/><property name="terrain" type="string" value="white"/></properties></tile>
 <tile id="8"><properties><property name="sprite" type="string" value="green 0"/><property name="terrain" type="string" value="green"/></properties></tile>
 <tile id="9"><properties><property name="sprite" type="string" value="green 1"/><property name="terrain" type="string" value="green"/></properties></tile>
 <tile id="10"><properties><property name="sprite" type="string" value="green 2"/><property name="terrain" type="string" value="green"/></properties></tile>
 <tile id="11"><properties><property name="sprite" type="string" value="green 3"/><property name="terrain" type="string" value="green"/></properties></tile>
 <tile id="12"><properties><property name="sprite" type="string" value="grey 0"/><property name="terrain" type="string" value="grey"/></properties></tile>
 <tile id="13"><properties><property name="sprite" type="string" value="grey 1"/><property name="terrain" type="string" value="grey"/></properties></tile>
 <tile id="14"><properties><property name="sprite" type="string" value="grey 2"/><property name="terrain" type="string" value="grey"/></properties></tile>
 <tile id="15"><properties><property name="sprite" type="string" value="grey 3"/><property name="terrain" type="string" value="grey"/></properties></tile>
 <tile id="16"><properties><property name="sprite" type="string" value="black 0"/><property name="terrain" type="string" value="black"/></properties></tile>
 <tile id="17"><properties><property name="sprite" type="string" value="black 1"/><property name="terrain" type="string" value="black"/></properties></tile>
 <tile id="18"><properties><property name="sprite" type="string" value="black 2"/><property name="terrain" type="string" value="black"/></properties></tile>
 <tile id="19"><properties><property name="sprite" type="string" value="black 3"/><property name="terrain" type="string" value="black"/></properties></tile>
 <tile id="20"><properties><property name="sprite" type="string" value="wilds 0"/><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="21"><properties><property name="sprite" type="string" value="wilds 1"/><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="22"><properties><property name="sprite" type="string" value="wilds 2"/><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="23"><properties><property name="sprite" type="string" value="wilds 3"/><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="24"><properties><property name="sprite" type="string" value="river 0"/><property name="terrain" type="string" value="river"/></properties><animation><frame tileid="24" duration="500"/><frame tileid="25" duration="500"/><frame tileid="26" duration="500"/><frame tileid="27" duration="500"/></animation></tile>
 <tile id="25"><properties><property name="sprite" type="string" value="river 0"/><property name="terrain" type="string" value="river"/></properties></tile>
 <tile id="26"><properties><property name="sprite" type="string" value="river 0"/><property name="terrain" type="string" value="river"/></properties></tile>
 <tile id="27"><properties><property name="sprite" type="string" value="river 0"/><property name="terrain" type="string" value="river"/></properties></tile>
 <tile id="28"><properties><property name="sprite" type="string" value="river 1"/><property name="terrain" type="string" value="river"/></properties><animation><frame tileid="28" duration="500"/><frame tileid="29" duration="500"/><frame tileid="30" duration="500"/><frame tileid="31" duration="500"/></animation></tile>
 <tile id="29"><properties><property name="sprite" type="string" value="river 1"/><property name="terrain" type="string" value="river"/></properties></tile>
 <tile id="30"><properties><property name="sprite" type="string" value="river 1"/><property name="terrain" type="string" value="river"/></properties></tile>
 <tile id="31"><properties><property name="sprite" type="string" value="river 1"/><property name="terrain" type="string" value="river"/></properties></tile>
 <tile id="32"><properties><property name="sprite" type="string" value="river 2"/><property name="terrain" type="string" value="river"/></properties><animation><frame tileid="32" duration="500"/><frame tileid="33" duration="500"/><frame tileid="34" duration="500"/><frame tileid="35" duration="500"/></animation></tile>
 <tile id="33"><properties><property name="sprite" type="string" value="river 2"/><property name="terrain" type="string" value="river"/></properties></tile>
 <tile id="34"><properties><property name="sprite" type="string" value="river 2"/><property name="terrain" type="string" value="river"/></properties></tile>
 <tile id="35"><properties><property name="sprite" type="string" value="river 2"/><property name="terrain" type="string" value="river"/></properties></tile>
 <tile id="36"><properties><property name="sprite" type="string" value="sea 0"/><property name="terrain" type="string" value="outside"/></properties><animation><frame tileid="36" duration="500"/><frame tileid="37" duration="500"/><frame tileid="38" duration="500"/><frame tileid="39" duration="500"/></animation></tile>
 <tile id="37"><properties><property name="sprite" type="string" value="sea 0"/><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="38"><properties><property name="sprite" type="string" value="sea 0"/><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="39"><properties><property name="sprite" type="string" value="sea 0"/><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="40"><properties><property name="sprite" type="string" value="sea 1"/><property name="terrain" type="string" value="outside"/></properties><animation><frame tileid="40" duration="500"/><frame tileid="41" duration="500"/><frame tileid="42" duration="500"/><frame tileid="43" duration="500"/></animation></tile>
 <tile id="41"><properties><property name="sprite" type="string" value="sea 1"/><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="42"><properties><property name="sprite" type="string" value="sea 1"/><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="43"><properties><property name="sprite" type="string" value="sea 1"/><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="44"><properties><property name="sprite" type="string" value="sea 2"/><property name="terrain" type="string" value="outside"/></properties><animation><frame tileid="44" duration="500"/><frame tileid="45" duration="500"/><frame tileid="46" duration="500"/><frame tileid="47" duration="500"/></animation></tile>
 <tile id="45"><properties><property name="sprite" type="string" value="sea 2"/><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="46"><properties><property name="sprite" type="string" value="sea 2"/><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="47"><properties><property name="sprite" type="string" value="sea 2"/><property name="terrain" type="string" value="outside"/></properties></tile>
 <tile id="48"><properties><property name="sprite" type="string" value="wall 0"/><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="49"><properties><property name="sprite" type="string" value="wall 1"/><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="50"><properties><property name="sprite" type="string" value="wall 2"/><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="51"><properties><property name="sprite" type="string" value="wall 3"/><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="52"><properties><property name="sprite" type="string" value="wall 4"/><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="53"><properties><property name="sprite" type="string" value="wall 5"/><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="54"><properties><property name="sprite" type="string" value="wall 6"/><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="55"><properties><property name="sprite" type="string" value="wall 7"/><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="56"><properties><property name="sprite" type="string" value="wall 8"/><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="57"><properties><property name="sprite" type="string" value="wall 9"/><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="58"><properties><property name="sprite" type="string" value="wall 10"/><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="59"><properties><property name="sprite" type="string" value="wall 11"/><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="60"><properties><property name="sprite" type="string" value="wall 12"/><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="61"><properties><property name="sprite" type="string" value="wall 13"/><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="62"><properties><property name="sprite" type="string" value="wall 14"/><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="63"><properties><property name="sprite" type="string" value="wall 15"/><property name="terrain" type="string" value="wall"/></properties></tile>
 <tile id="65"><properties><property name="sprite" type="string" value="bank 1"/></properties></tile>
 <tile id="66"><properties><property name="sprite" type="string" value="bank 2"/></properties></tile>
 <tile id="67"><properties><property name="sprite" type="string" value="bank 3"/></properties></tile>
 <tile id="68"><properties><property name="sprite" type="string" value="bank 4"/></properties></tile>
 <tile id="69"><properties><property name="sprite" type="string" value="bank 5"/></properties></tile>
 <tile id="70"><properties><property name="sprite" type="string" value="bank 6"/></properties></tile>
 <tile id="71"><properties><property name="sprite" type="string" value="bank 7"/></properties></tile>
 <tile id="72"><properties><property name="sprite" type="string" value="bank 8"/></properties></tile>
 <tile id="73"><properties><property name="sprite" type="string" value="bank 9"/></properties></tile>
 <tile id="74"><properties><property name="sprite" type="string" value="bank 10"/></properties></tile>
 <tile id="75"><properties><property name="sprite" type="string" value="bank 11"/></properties></tile>
 <tile id="76"><properties><property name="sprite" type="string" value="bank 12"/></properties></tile>
 <tile id="77"><properties><property name="sprite" type="string" value="bank 13"/></properties></tile>
 <tile id="78"><properties><property name="sprite" type="string" value="bank 14"/></properties></tile>
 <tile id="79"><properties><property name="sprite" type="string" value="bank 15"/></properties></tile>
 <tile id="80"><properties><property name="sprite" type="string" value="flag 0"/></properties><animation><frame tileid="80" duration="250"/><frame tileid="81" duration="250"/><frame tileid="82" duration="250"/><frame tileid="83" duration="250"/></animation></tile>
 <tile id="81"><properties><property name="sprite" type="string" value="flag 0"/></properties></tile>
 <tile id="82"><properties><property name="sprite" type="string" value="flag 0"/></properties></tile>
 <tile id="83"><properties><property name="sprite" type="string" value="flag 0"/></properties></tile>
 <tile id="84"><properties><property name="section" type="string" value="A"/></properties></tile>
 <tile id="85"><properties><property name="section" type="string" value="B"/></properties></tile>
 <tile id="86"><properties><property name="section" type="string" value="C"/></properties></tile>
 <tile id="87"><properties><property name="sprite" type="string" value="start 2"/><property name="start" type="int" value="2"/></properties></tile>
 <tile id="88"><properties><property name="sprite" type="string" value="start 3"/><property name="start" type="int" value="3"/></properties></tile>
 <tile id="89"><properties><property name="sprite" type="string" value="start 4"/><property name="start" type="int" value="4"/></properties></tile>
 <tile id="90"><properties><property name="sprite" type="string" value="site 0"/><property name="site" type="string" value="W"/></properties></tile>
 <tile id="91"><properties><property name="sprite" type="string" value="site 0"/><property name="site" type="string" value="N"/></properties></tile>
 <tile id="92"><properties><property name="sprite" type="string" value="site 0"/><property name="site" type="string" value="G"/></properties></tile>
 <tile id="93"><properties><property name="sprite" type="string" value="site 0"/><property name="site" type="string" value="F"/></properties></tile>
</tileset>
