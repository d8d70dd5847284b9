<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.petka.Petka</id>
  <!-- AppStream demands this. It covers this file alone, and is no licence for Petka. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Petka</name>
  <name xml:lang="mk">Петка</name>
  <name xml:lang="ru">Пятёрка</name>
  <summary>Five student games in one window</summary>
  <summary xml:lang="mk">Пет студентски игри во еден прозорец</summary>
  <summary xml:lang="ru">Пять студенческих игр в одном окне</summary>
  <description>
    <p>Fill a honeycomb, pop balloons, get through four years of university, stack blocks with a friend, and eat your way up the food chain. Each game has a campaign, and each member of the family has their own marks and records.</p>
    <p xml:lang="mk">Наполнете го саќето со мед, пукајте балони, поминете низ четири години студии, редете фигури со другар и искачете се до врвот на синџирот на исхрана. Секоја игра има своја кампања, а секој член на семејството има свои оценки и рекорди.</p>
    <p xml:lang="ru">Наполните соты мёдом, сбейте все шарики, окончите университет, сыграйте с другом в тетрис и доберитесь до вершины пищевой цепочки. В каждой игре есть кампания, а у каждого члена семьи — свои оценки и рекорды.</p>
    <p>Play with the keyboard, the mouse or a gamepad, in Macedonian, Russian or English. Quit at any moment, and go on later.</p>
    <p xml:lang="mk">Играјте со тастатура, глувче или џојстик, на македонски, руски или англиски. Прекинете кога сакате и продолжете подоцна.</p>
    <p xml:lang="ru">Играйте с помощью клавиатуры, мыши или геймпада — на македонском, русском или английском. Игру можно прервать в любой момент и продолжить позже.</p>
  </description>
  <launchable type="desktop-id">petka.desktop</launchable>
  <provides>
    <binary>petka</binary>
    <binary>petka-cli</binary>
    <mediatype>application/x-petka-replay</mediatype>
    <mediatype>application/x-petka-progress</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <languages>
    <lang>en</lang>
    <lang>mk</lang>
    <lang>ru</lang>
  </languages>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
