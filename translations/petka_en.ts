<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Adventures</name>
    <message numerus="yes">
        <source>Colleague, you have passed the exam with %n point(s) in all!</source>
        <translation>
            <numerusform>Colleague, you have passed the exam with %n point in all!</numerusform>
            <numerusform>Colleague, you have passed the exam with %n points in all!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take at most %n hit(s)</source>
        <translation>
            <numerusform>Take at most %n hit</numerusform>
            <numerusform>Take at most %n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Let your roommate take at most %n hit(s)</source>
        <translation>
            <numerusform>Let your roommate take at most %n hit</numerusform>
            <numerusform>Let your roommate take at most %n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Let blasts and traps defeat %n enemy(ies)</source>
        <translation>
            <numerusform>Let blasts and traps defeat %n enemy</numerusform>
            <numerusform>Let blasts and traps defeat %n enemies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Be called to at most %n meeting(s)</source>
        <translation>
            <numerusform>Be called to at most %n meeting</numerusform>
            <numerusform>Be called to at most %n meetings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Vault %n bench(es) with a dodge</source>
        <translation>
            <numerusform>Vault %n bench with a dodge</numerusform>
            <numerusform>Vault %n benches with a dodge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s) to a degree, for one or two</source>
        <translation>
            <numerusform>%n stage to a degree, for one or two</numerusform>
            <numerusform>%n stages to a degree, for one or two</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n coin</numerusform>
            <numerusform>%n coins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Bubbles</name>
    <message numerus="yes">
        <source>%n balloon(s) got away.</source>
        <translation>
            <numerusform>%n balloon got away.</numerusform>
            <numerusform>%n balloons got away.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n balloon(s)</source>
        <translation>
            <numerusform>%n balloon</numerusform>
            <numerusform>%n balloons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>%n second left</numerusform>
            <numerusform>%n seconds left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Miss at most %n time(s)</source>
        <translation>
            <numerusform>Miss at most %n time</numerusform>
            <numerusform>Miss at most %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use at most %n dart(s)</source>
        <translation>
            <numerusform>Use at most %n dart</numerusform>
            <numerusform>Use at most %n darts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick up %n gift(s)</source>
        <translation>
            <numerusform>Pick up %n gift</numerusform>
            <numerusform>Pick up %n gifts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pop %n balloon(s) with one throw</source>
        <translation>
            <numerusform>Pop %n balloon with one throw</numerusform>
            <numerusform>Pop %n balloons with one throw</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: show the throw (−%n dart(s))</source>
        <translation>
            <numerusform>%1: show the throw (−%n dart)</numerusform>
            <numerusform>%1: show the throw (−%n darts)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pop %n balloon(s) off a spring</source>
        <translation>
            <numerusform>Pop %n balloon off a spring</numerusform>
            <numerusform>Pop %n balloons off a spring</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pop %n balloon(s) with the help of a fan</source>
        <translation>
            <numerusform>Pop %n balloon with the help of a fan</numerusform>
            <numerusform>Pop %n balloons with the help of a fan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pop %n balloon(s) with bombs</source>
        <translation>
            <numerusform>Pop %n balloon with bombs</numerusform>
            <numerusform>Pop %n balloons with bombs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop something on %n balloon(s)</source>
        <translation>
            <numerusform>Drop something on %n balloon</numerusform>
            <numerusform>Drop something on %n balloons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pop %n balloon(s) with needles</source>
        <translation>
            <numerusform>Pop %n balloon with needles</numerusform>
            <numerusform>Pop %n balloons with needles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pop %n frozen balloon(s)</source>
        <translation>
            <numerusform>Pop %n frozen balloon</numerusform>
            <numerusform>Pop %n frozen balloons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Break at most %n board(s)</source>
        <translation>
            <numerusform>Break at most %n board</numerusform>
            <numerusform>Break at most %n boards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n water balloon(s) at once</source>
        <translation>
            <numerusform>At most %n water balloon at once</numerusform>
            <numerusform>At most %n water balloons at once</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste at most %n bomb(s)</source>
        <translation>
            <numerusform>Waste at most %n bomb</numerusform>
            <numerusform>Waste at most %n bombs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Let it spit at most %n time(s)</source>
        <translation>
            <numerusform>Let it spit at most %n time</numerusform>
            <numerusform>Let it spit at most %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Let at most %n snowball(s) land</source>
        <translation>
            <numerusform>Let at most %n snowball land</numerusform>
            <numerusform>Let at most %n snowballs land</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pop %n balloon(s)</source>
        <translation>
            <numerusform>Pop %n balloon</numerusform>
            <numerusform>Pop %n balloons</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message numerus="yes">
        <source>Your streak: %n day(s)</source>
        <translation>
            <numerusform>Your streak: %n day</numerusform>
            <numerusform>Your streak: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cup</name>
    <message numerus="yes">
        <source>%n event(s)</source>
        <translation>
            <numerusform>%n event</numerusform>
            <numerusform>%n events</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>About %n minute</numerusform>
            <numerusform>About %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Well played! You were %n point(s) short</source>
        <translation>
            <numerusform>Well played! You were %n point short</numerusform>
            <numerusform>Well played! You were %n points short</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First in %n event(s)</source>
        <translation>
            <numerusform>First in %n event</numerusform>
            <numerusform>First in %n events</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A climb of %n place(s)</source>
        <translation>
            <numerusform>A climb of %n place</numerusform>
            <numerusform>A climb of %n places</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Eat</name>
    <message numerus="yes">
        <source>%n ball(s) eaten</source>
        <translation>
            <numerusform>%n ball eaten</numerusform>
            <numerusform>%n balls eaten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat at most %n thing(s)</source>
        <translation>
            <numerusform>Eat at most %n thing</numerusform>
            <numerusform>Eat at most %n things</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dash at most %n time(s)</source>
        <translation>
            <numerusform>Dash at most %n time</numerusform>
            <numerusform>Dash at most %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %n hunter(s)</source>
        <translation>
            <numerusform>Eat %n hunter</numerusform>
            <numerusform>Eat %n hunters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %n nipper(s)</source>
        <translation>
            <numerusform>Eat %n nipper</numerusform>
            <numerusform>Eat %n nippers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %n lurker(s)</source>
        <translation>
            <numerusform>Eat %n lurker</numerusform>
            <numerusform>Eat %n lurkers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win within %n attack(s)</source>
        <translation>
            <numerusform>Win within %n attack</numerusform>
            <numerusform>Win within %n attacks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bounce off at most %n time(s)</source>
        <translation>
            <numerusform>Bounce off at most %n time</numerusform>
            <numerusform>Bounce off at most %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use a portal %n time(s)</source>
        <translation>
            <numerusform>Use a portal %n time</numerusform>
            <numerusform>Use a portal %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ride the current for %n second(s)</source>
        <translation>
            <numerusform>Ride the current for %n second</numerusform>
            <numerusform>Ride the current for %n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hide in the weeds for %n second(s)</source>
        <translation>
            <numerusform>Hide in the weeds for %n second</numerusform>
            <numerusform>Hide in the weeds for %n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spend at most %n second(s) in ink or mud</source>
        <translation>
            <numerusform>Spend at most %n second in ink or mud</numerusform>
            <numerusform>Spend at most %n seconds in ink or mud</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %n thing(s)</source>
        <translation>
            <numerusform>Eat %n thing</numerusform>
            <numerusform>Eat %n things</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hive</name>
    <message numerus="yes">
        <source>At least %n solution(s)</source>
        <translation>
            <numerusform>At least %n solution</numerusform>
            <numerusform>At least %n solutions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%n solution</numerusform>
            <numerusform>%n solutions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bee(s)</source>
        <translation>
            <numerusform>%n bee</numerusform>
            <numerusform>%n bees</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your streak: %n day(s).</source>
        <translation>
            <numerusform>Your streak: %n day.</numerusform>
            <numerusform>Your streak: %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fill the comb with %n bee(s)</source>
        <translation>
            <numerusform>Fill the comb with %n bee</numerusform>
            <numerusform>Fill the comb with %n bees</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bee(s) went back to the tray.</source>
        <translation>
            <numerusform>%n bee went back to the tray.</numerusform>
            <numerusform>%n bees went back to the tray.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished puzzle(s)</source>
        <translation>
            <numerusform>%n unfinished puzzle</numerusform>
            <numerusform>%n unfinished puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A drop here fills %n cell(s)</source>
        <translation>
            <numerusform>A drop here fills %n cell</numerusform>
            <numerusform>A drop here fills %n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Moving</name>
    <message numerus="yes">
        <source>Petka holds eight players. Press %n face(s) to leave out.</source>
        <translation>
            <numerusform>Petka holds eight players. Press %n face to leave that player out.</numerusform>
            <numerusform>Petka holds eight players. Press %n faces to leave those players out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Restore</name>
    <message numerus="yes">
        <source>%n stage(s) passed</source>
        <translation>
            <numerusform>%n stage passed</numerusform>
            <numerusform>%n stages passed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Round</name>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n unfinished game</numerusform>
            <numerusform>%n unfinished games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stages</name>
    <message numerus="yes">
        <source>Score %n point(s)</source>
        <translation>
            <numerusform>Score %n point</numerusform>
            <numerusform>Score %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tetris</name>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n piece</numerusform>
            <numerusform>%n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use at most %n piece(s)</source>
        <translation>
            <numerusform>Use at most %n piece</numerusform>
            <numerusform>Use at most %n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n row(s)</source>
        <translation>
            <numerusform>Clear %n row</numerusform>
            <numerusform>Clear %n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Let him clear at most %n row(s)</source>
        <translation>
            <numerusform>Let him clear at most %n row</numerusform>
            <numerusform>Let him clear at most %n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stack no higher than %n row(s)</source>
        <translation>
            <numerusform>Stack no higher than %n row</numerusform>
            <numerusform>Stack no higher than %n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %n row(s) of rubbish</source>
        <translation>
            <numerusform>Send %n row of rubbish</numerusform>
            <numerusform>Send %n rows of rubbish</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The guest has %n second(s) to come back.</source>
        <translation>
            <numerusform>The guest has %n second to come back.</numerusform>
            <numerusform>The guest has %n seconds to come back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trying to connect again. %n second(s) left.</source>
        <translation>
            <numerusform>Trying to connect again. %n second left.</numerusform>
            <numerusform>Trying to connect again. %n seconds left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TetrisParts</name>
    <message numerus="yes">
        <source>Clear %n row(s)</source>
        <translation>
            <numerusform>Clear %n row</numerusform>
            <numerusform>Clear %n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig out %n coin(s)</source>
        <translation>
            <numerusform>Dig out %n coin</numerusform>
            <numerusform>Dig out %n coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear four rows at once %n time(s)</source>
        <translation>
            <numerusform>Clear four rows at once %n time</numerusform>
            <numerusform>Clear four rows at once %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n combo(s)</source>
        <translation>
            <numerusform>Make %n combo</numerusform>
            <numerusform>Make %n combos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place %n piece(s)</source>
        <translation>
            <numerusform>Place %n piece</numerusform>
            <numerusform>Place %n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bury your rival within %n piece(s)</source>
        <translation>
            <numerusform>Bury your rival within %n piece</numerusform>
            <numerusform>Bury your rival within %n pieces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
</TS>
