<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="mk" sourcelanguage="en">
<context>
    <name>Adventures</name>
    <message>
        <source>Game Menu</source>
        <translation>Мени на играта</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Нова игра</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжи</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Како се игра?</translation>
    </message>
    <message numerus="yes">
        <source>Colleague, you have passed the exam with %n point(s) in all!</source>
        <translation>
            <numerusform>Колега, успешно го положивте испитот со вкупно %n поен!</numerusform>
            <numerusform>Колега, успешно го положивте испитот со вкупно %n поени!</numerusform>
            <numerusform>Колега, успешно го положивте испитот со вкупно %n поени!</numerusform>
        </translation>
    </message>
    <message>
        <source>Sorry, colleague, you did not pass the exam!</source>
        <translation>Жалам, колега, не успеавте да го положите испитот!</translation>
    </message>
    <message>
        <source>The map has eaten you.</source>
        <translation>Ве изеде мапата.</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>Ниво: %1</translation>
    </message>
    <message>
        <source>Barracks</source>
        <translation>Бараки</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Пукање</translation>
    </message>
    <message>
        <source>You fire the way you face. Or hold the left mouse button to fire toward the pointer.</source>
        <translation>Пукате во насоката во која гледате. За да пукате кон курсорот, држете го левото копче на глувчето.</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Движење</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Цел</translation>
    </message>
    <message>
        <source>Defeat every book and paper to open the exit at the upper left. After the campus and the barracks comes the final exam.</source>
        <translation>Совладајте ги сите книги и листови за да се отвори излезот горе лево. По кампусот и бараките следува завршниот испит.</translation>
    </message>
    <message>
        <source>FINKI Adventures</source>
        <translation>ФИНКИ авантури</translation>
    </message>
    <message>
        <source>Shoot your way to the final exam.</source>
        <translation>Пробијте си го патот до завршниот испит.</translation>
    </message>
    <message>
        <source>Based on FINKI Adventures by Stefan Todorovski and Metodija Novkovski.</source>
        <translation>Според играта „FINKI Adventures“ од Стефан Тодоровски и Методија Новковски.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Лесно</translation>
    </message>
    <message>
        <source>Fewer, slower enemies, and more coffee</source>
        <translation>Непријателите се поретки и побавни, а кафе има повеќе</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Нормално</translation>
    </message>
    <message>
        <source>An ordinary semester</source>
        <translation>Обичен семестар</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Тешко</translation>
    </message>
    <message>
        <source>More and faster enemies, and little coffee</source>
        <translation>Побројни и побрзи непријатели, малку кафе</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Пукање</translation>
    </message>
    <message>
        <source>Hit boxes</source>
        <translation>Зони на удар</translation>
    </message>
    <message>
        <source>Move up, or the map will eat you!</source>
        <translation>Одете нагоре, инаку мапата ќе ве изеде!</translation>
    </message>
    <message>
        <source>The exit is open!</source>
        <translation>Излезот е отворен!</translation>
    </message>
    <message>
        <source>Enemies left: %1</source>
        <translation>Преостанати непријатели: %1</translation>
    </message>
    <message>
        <source>Points: %1 | Health: %2%</source>
        <translation>Поени: %1 | Здравје: %2%</translation>
    </message>
    <message>
        <source>Campus Yard</source>
        <translation>Дворот на кампусот</translation>
    </message>
    <message>
        <source>Exam in B2.2</source>
        <translation>Испит Б2.2</translation>
    </message>
    <message>
        <source>EXAM</source>
        <translation>ИСПИТ</translation>
    </message>
    <message>
        <source>B%1</source>
        <translation>Б%1</translation>
    </message>
    <message>
        <source>%1, exam passed</source>
        <translation>%1, положен испит</translation>
    </message>
    <message>
        <source>The resit is over, colleague!</source>
        <translation>Колега, поправниот заврши!</translation>
    </message>
    <message>
        <source>Resit</source>
        <translation>Поправен испит</translation>
    </message>
    <message>
        <source>Wave after wave</source>
        <translation>Бран по бран</translation>
    </message>
    <message>
        <source>The exam room, without end. Enemies come from three sides, each wave is stronger, and every fifth brings the boss.</source>
        <translation>Испит без крај. Непријателите доаѓаат од три страни, секој бран е посилен, а во секој петти доаѓа и главниот непријател.</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Засилувања</translation>
    </message>
    <message>
        <source>After a wave, three upgrades lie on the floor. Take your time: walk onto one, and the next wave begins.</source>
        <translation>По секој бран на подот лежат три засилувања. Не брзајте: следниот бран почнува кога ќе стапнете на едно.</translation>
    </message>
    <message>
        <source>New enemies</source>
        <translation>Нови непријатели</translation>
    </message>
    <message>
        <source>A red pen keeps its distance, flashes, and shoots. A folder is slow and tough, and three papers fall out of it.</source>
        <translation>Црвеното пенкало држи растојание, светнува и пука. Папката е бавна и издржлива, а од неа испаѓаат три листа.</translation>
    </message>
    <message>
        <source>Take one upgrade!</source>
        <translation>Земете едно засилување!</translation>
    </message>
    <message>
        <source>Resit: wave %1</source>
        <translation>Поправен испит: бран %1</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Бран %1</translation>
    </message>
    <message>
        <source>Spread shot</source>
        <translation>Лепеза</translation>
    </message>
    <message>
        <source>Two more bullets a shot</source>
        <translation>Уште два куршума по истрел</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>Пробивање</translation>
    </message>
    <message>
        <source>A bullet flies on after a kill</source>
        <translation>Куршумот соборува и лета понатаму</translation>
    </message>
    <message>
        <source>Rapid fire</source>
        <translation>Брз оган</translation>
    </message>
    <message>
        <source>25% more shots</source>
        <translation>25% повеќе истрели</translation>
    </message>
    <message>
        <source>Trainers</source>
        <translation>Патики</translation>
    </message>
    <message>
        <source>You run faster</source>
        <translation>Трчате побрзо</translation>
    </message>
    <message>
        <source>Strong argument</source>
        <translation>Силен аргумент</translation>
    </message>
    <message>
        <source>Bullets hit harder</source>
        <translation>Куршумите удираат посилно</translation>
    </message>
    <message>
        <source>Crib sheet</source>
        <translation>Ливче</translation>
    </message>
    <message>
        <source>Stops the next two hits</source>
        <translation>Ги запира следните два удара</translation>
    </message>
    <message>
        <source>A good sleep</source>
        <translation>Добар сон</translation>
    </message>
    <message>
        <source>Back to full health</source>
        <translation>Го враќа целото здравје</translation>
    </message>
    <message>
        <source>From the Checkpoint</source>
        <translation>Од последната просторија</translation>
    </message>
    <message>
        <source>A run with a second try is not ranked.</source>
        <translation>Играта со повторен обид не влегува во рекордите.</translation>
    </message>
    <message>
        <source>Retry the Level</source>
        <translation>Повтори го нивото</translation>
    </message>
    <message>
        <source>Its display shows what comes next. A dodge takes you through anything.</source>
        <translation>На неговиот екран се гледа што следува. Со превртување минувате низ сѐ.</translation>
    </message>
    <message>
        <source>She splits when she is beaten. Finish one half before you attack the other.</source>
        <translation>Кога ќе ја победите, се дели. Совладајте ја едната половина пред да ја нападнете другата.</translation>
    </message>
    <message>
        <source>Shoot the plugs first. A node with no links loses its shield.</source>
        <translation>Прво пукајте во приклучоците. Јазол без врски останува без штит.</translation>
    </message>
    <message>
        <source>You can convince only the one who is speaking. In the end all three speak at once.</source>
        <translation>Можете да го убедите само оној што зборува. На крај зборуваат сите тројца одеднаш.</translation>
    </message>
    <message>
        <source>Shots bounce off a trolley. Let it charge into something, and hit it while it is dazed.</source>
        <translation>Истрелите се одбиваат од количката. Пуштете ја да удри во нешто и пукајте додека е зашеметена.</translation>
    </message>
    <message>
        <source>A stamp lands where you stood. Leave its circle, and hit it as it rests.</source>
        <translation>Печатот паѓа таму каде што стоевте. Излезете од кругот и пукајте додека се одмора.</translation>
    </message>
    <message>
        <source>A bookworm is safe under the floor. Wait until it comes up, and dodge its ring of shots.</source>
        <translation>Под подот не можете да го погодите црвот. Почекајте да излезе и пазете се од прстенот од истрели.</translation>
    </message>
    <message>
        <source>Bugs come in swarms. Use the stapler, or shoot a printer: its blast hurts both sides.</source>
        <translation>Бубачките доаѓаат во роеви. Земете ја хефталицата или пукајте во печатач, но и вас ќе ве погоди експлозијата.</translation>
    </message>
    <message>
        <source>A clipboard stops shots from the front. Get behind it, or throw the ruler past it.</source>
        <translation>Таблата со штипка ги запира истрелите од предната страна. Заобиколете ја или фрлете го линијарот низ неа.</translation>
    </message>
    <message>
        <source>Each ring of an alarm clock wakes more enemies. Hunt it down first.</source>
        <translation>Секое ѕвонење на будилникот буди нови непријатели. Прво фатете го него.</translation>
    </message>
    <message>
        <source>Books fly straight at you. Shoot as you back away.</source>
        <translation>Книгите летаат право кон вас. Пукајте додека се повлекувате.</translation>
    </message>
    <message>
        <source>A paper hangs still, and then darts. Step aside, or dodge.</source>
        <translation>Листот застанува, па налетува. Тргнете се настрана или превртете се.</translation>
    </message>
    <message>
        <source>Red pens shoot from afar. Take cover behind something.</source>
        <translation>Црвените пенкала пукаат оддалеку. Засолнете се зад нешто.</translation>
    </message>
    <message>
        <source>Papers fall out of a folder. Open it from a distance.</source>
        <translation>Од папката испаѓаат листови. Отворете ја од далечина.</translation>
    </message>
    <message>
        <source>A virus sprays a spiral. Walk round with it, or hide until it rests.</source>
        <translation>Вирусот пука во спирала. Кружете со неа или скријте се додека не запре.</translation>
    </message>
    <message>
        <source>Glue mends the others. Defeat it first; the laser pointer goes through them all.</source>
        <translation>Лепилото ги поправа другите. Прво совладајте го него: ласерот минува низ сите.</translation>
    </message>
    <message>
        <source>Your pages blow away from you. Drive them into a corner, or dodge onto them.</source>
        <translation>Страниците бегаат од вас. Натерајте ги во агол или стигнете ги со превртување.</translation>
    </message>
    <message>
        <source>A projector burns along its red line. Step off the line, or out of its sight.</source>
        <translation>Проекторот гаѓа по црвената линија. Тргнете се од неа или скријте се.</translation>
    </message>
    <message>
        <source>No shot stops a manager. Stay out of sight, or there will be a meeting.</source>
        <translation>Менаџерот не можете да го запрете со пукање. Не влегувајте му во видното поле, инаку следува состанок.</translation>
    </message>
    <message>
        <source>Some boxes have eyes. Shoot those from afar.</source>
        <translation>Некои кутии имаат очи. Во такви кутии пукајте оддалеку.</translation>
    </message>
    <message>
        <source>A box scatters pins on the floor. Stop it early, and watch your step.</source>
        <translation>Кутијата расфрла притискачи по подот. Запрете ја навреме и пазете каде газите.</translation>
    </message>
    <message>
        <source>Find the secret behind a cracked wall</source>
        <translation>Најдете ја скривницата зад напукнатиот ѕид</translation>
    </message>
    <message numerus="yes">
        <source>Take at most %n hit(s)</source>
        <translation>
            <numerusform>Примете најмногу %n удар</numerusform>
            <numerusform>Примете најмногу %n удари</numerusform>
            <numerusform>Примете најмногу %n удари</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Let your roommate take at most %n hit(s)</source>
        <translation>
            <numerusform>Цимерот да прими најмногу %n удар</numerusform>
            <numerusform>Цимерот да прими најмногу %n удари</numerusform>
            <numerusform>Цимерот да прими најмногу %n удари</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Let blasts and traps defeat %n enemy(ies)</source>
        <translation>
            <numerusform>Намамете %n непријател во стапица или експлозија</numerusform>
            <numerusform>Намамете %n непријатели во стапица или експлозија</numerusform>
            <numerusform>Намамете %n непријатели во стапица или експлозија</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Be called to at most %n meeting(s)</source>
        <translation>
            <numerusform>Одете на најмногу %n состанок</numerusform>
            <numerusform>Одете на најмногу %n состаноци</numerusform>
            <numerusform>Одете на најмногу %n состаноци</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Vault %n bench(es) with a dodge</source>
        <translation>
            <numerusform>Прескокнете %n клупа со превртување</numerusform>
            <numerusform>Прескокнете %n клупи со превртување</numerusform>
            <numerusform>Прескокнете %n клупи со превртување</numerusform>
        </translation>
    </message>
    <message>
        <source>Four Years</source>
        <translation>Четири години</translation>
    </message>
    <message>
        <source>Freshers&apos; Autumn</source>
        <translation>Бруцошка есен</translation>
    </message>
    <message>
        <source>The Long Winter</source>
        <translation>Долгата зима</translation>
    </message>
    <message>
        <source>Spring at Work</source>
        <translation>Пролет на работа</translation>
    </message>
    <message>
        <source>The Last Summer</source>
        <translation>Последното лето</translation>
    </message>
    <message>
        <source>Congratulations, colleague, you have graduated!</source>
        <translation>Честитки, колега, дипломиравте!</translation>
    </message>
    <message>
        <source>Perks</source>
        <translation>Предности</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>Борба</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Простории</translation>
    </message>
    <message>
        <source>Doors stay shut until a room is clear. If you fall, only that room starts over. An arrow shows the way. Shoot at cracked walls!</source>
        <translation>Вратите се затворени додека не ја исчистите просторијата. Ако паднете, само таа почнува одново. Стрелката го покажува патот. Пукајте во напукнатите ѕидови!</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Двајца играчи</translation>
    </message>
    <message>
        <source>A second player joins by pressing their fire key, and moves with the arrows. Stand beside a fallen friend to help them up. A second player who presses nothing for 20 seconds leaves the game.</source>
        <translation>Вториот играч влегува со својот тастер за пукање и се движи со стрелките. Застанете до паднат другар за да го подигнете. Ако 20 секунди не притисне ниту еден тастер, вториот играч излегува.</translation>
    </message>
    <message>
        <source>Thick coat</source>
        <translation>Дебела јакна</translation>
    </message>
    <message>
        <source>Hits hurt 20% less</source>
        <translation>Ударите болат 20% помалку</translation>
    </message>
    <message>
        <source>Thermos</source>
        <translation>Термос</translation>
    </message>
    <message>
        <source>Coffee heals twice as much</source>
        <translation>Кафето лекува двојно повеќе</translation>
    </message>
    <message>
        <source>Quick hand</source>
        <translation>Брза рака</translation>
    </message>
    <message>
        <source>20% more shots</source>
        <translation>20% повеќе истрели</translation>
    </message>
    <message>
        <source>Second wind</source>
        <translation>Нова сила</translation>
    </message>
    <message>
        <source>You can dodge again sooner</source>
        <translation>Може почесто да се превртувате</translation>
    </message>
    <message>
        <source>Ricochet</source>
        <translation>Рикошет</translation>
    </message>
    <message>
        <source>Shots bounce off walls</source>
        <translation>Истрелите се одбиваат од ѕидовите</translation>
    </message>
    <message>
        <source>Stops the first hit in each room</source>
        <translation>Го запира првиот удар во секоја просторија</translation>
    </message>
    <message>
        <source>Safety course</source>
        <translation>Заштита при работа</translation>
    </message>
    <message>
        <source>Blasts and traps do not hurt you</source>
        <translation>Експлозиите и стапиците не ве повредуваат</translation>
    </message>
    <message>
        <source>Extra session</source>
        <translation>Вонредна сесија</translation>
    </message>
    <message>
        <source>One more try in each stage</source>
        <translation>Уште еден обид на секое ниво</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Гума</translation>
    </message>
    <message>
        <source>A dodge wipes out shots</source>
        <translation>Превртувањето брише истрели</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>%1. година</translation>
    </message>
    <message>
        <source>Each passed exam gives one perk of three. You can change it here at any time.</source>
        <translation>Секој положен испит дава една од три предности. Тука можете да ја смените кога сакате.</translation>
    </message>
    <message>
        <source>The stapler sprays wide, and hits hard from close by.</source>
        <translation>Хефталицата пука широко и удира силно одблизу.</translation>
    </message>
    <message>
        <source>The ruler goes through enemies, wipes out their shots, and comes back.</source>
        <translation>Линијарот минува низ непријателите, им ги брише истрелите и се враќа.</translation>
    </message>
    <message>
        <source>The laser pointer is slow, but goes through a whole row, shields and all.</source>
        <translation>Ласерот е бавен, но пробива цел ред, сосе штитови.</translation>
    </message>
    <message>
        <source>Signatures: %1</source>
        <translation>Потписи: %1</translation>
    </message>
    <message>
        <source>Lamps: %1</source>
        <translation>Ламби: %1</translation>
    </message>
    <message>
        <source>Uploads: %1</source>
        <translation>Прикачувања: %1</translation>
    </message>
    <message>
        <source>Chapters: %1</source>
        <translation>Поглавја: %1</translation>
    </message>
    <message>
        <source>Open the locked door</source>
        <translation>Отворете ја заклучената врата</translation>
    </message>
    <message>
        <source>Find a key</source>
        <translation>Најдете клуч</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>Најдете картичка</translation>
    </message>
    <message>
        <source>Go in to the exam</source>
        <translation>Влезете на испит</translation>
    </message>
    <message>
        <source>Get to the exit</source>
        <translation>Стигнете до излезот</translation>
    </message>
    <message>
        <source>Go on, and clear the way</source>
        <translation>Напред, расчистете го патот</translation>
    </message>
    <message>
        <source>%1 changes the weapon.</source>
        <translation>%1 го менува оружјето.</translation>
    </message>
    <message>
        <source>Player 2 has left</source>
        <translation>Играч 2 излезе</translation>
    </message>
    <message>
        <source>Clear!</source>
        <translation>Чисто!</translation>
    </message>
    <message>
        <source>A secret: last year&apos;s exam paper!</source>
        <translation>Скривница: ланските испитни прашања!</translation>
    </message>
    <message>
        <source>Meeting!</source>
        <translation>Состанок!</translation>
    </message>
    <message>
        <source>The bell has rung!</source>
        <translation>Ѕвончето заѕвони!</translation>
    </message>
    <message>
        <source>You could not protect them!</source>
        <translation>Не го заштитивте!</translation>
    </message>
    <message>
        <source>Knocked out!</source>
        <translation>Нокаут!</translation>
    </message>
    <message>
        <source>Tries left: %1</source>
        <translation>Преостанати обиди: %1</translation>
    </message>
    <message>
        <source>%1: move</source>
        <translation>%1: движење</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Превртување</translation>
    </message>
    <message>
        <source>Next weapon</source>
        <translation>Следно оружје</translation>
    </message>
    <message>
        <source>%1 or mouse: fire</source>
        <translation>%1 или глувче: пукање</translation>
    </message>
    <message>
        <source>%1 or right click: dodge</source>
        <translation>%1 или десен клик: превртување</translation>
    </message>
    <message>
        <source>%1: weapon</source>
        <translation>%1: оружје</translation>
    </message>
    <message>
        <source>%1: fire</source>
        <translation>%1: пукање</translation>
    </message>
    <message>
        <source>%1: dodge</source>
        <translation>%1: превртување</translation>
    </message>
    <message>
        <source>Keep ahead of the map as it scrolls. Coffee restores health. The arrows move you too.</source>
        <translation>Не заостанувајте зад мапата додека се движи. Кафето го враќа здравјето. Работат и стрелките.</translation>
    </message>
    <message>
        <source>Waves without end, for one or two</source>
        <translation>Бранови без крај, за еден или двајца</translation>
    </message>
    <message>
        <source>Esc: menu</source>
        <translation>Esc: мени</translation>
    </message>
    <message>
        <source>Player 2: %1%</source>
        <translation>Играч 2: %1%</translation>
    </message>
    <message>
        <source>A dodge takes you over anything this low.</source>
        <translation>Ваква ниска пречка се прескокнува со превртување.</translation>
    </message>
    <message>
        <source>Pass on the first try</source>
        <translation>Поминете од прв обид</translation>
    </message>
    <message>
        <source>Left stick: move</source>
        <translation>Лева палка: движење</translation>
    </message>
    <message>
        <source>%1 or right stick: fire</source>
        <translation>%1 или десна палка: пукање</translation>
    </message>
    <message>
        <source>%1: pause</source>
        <translation>%1: пауза</translation>
    </message>
    <message>
        <source>On a gamepad the left stick moves, and the right stick aims and fires.</source>
        <translation>На џојстик со левата палка се движите, а со десната нишаните и пукате.</translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s) to a degree, for one or two</source>
        <translation>
            <numerusform>%n ниво до диплома, за еден или двајца</numerusform>
            <numerusform>%n нивоа до диплома, за еден или двајца</numerusform>
            <numerusform>%n нивоа до диплома, за еден или двајца</numerusform>
        </translation>
    </message>
    <message>
        <source>Pages to catch: %1</source>
        <translation>Страници за фаќање: %1</translation>
    </message>
    <message>
        <source>Enemies: %1  ·  Pages: %2</source>
        <translation>Непријатели: %1  ·  Страници: %2</translation>
    </message>
    <message>
        <source>You have passed the exam!</source>
        <translation>Го положивте испитот!</translation>
    </message>
    <message>
        <source>&amp;Walk with the Mouse</source>
        <translation>Движење со глув&amp;чето</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Одење</translation>
    </message>
    <message>
        <source>Tied hands: no firing</source>
        <translation>Врзани раце: нема пукање</translation>
    </message>
    <message>
        <source>Giant shots</source>
        <translation>Џиновски истрели</translation>
    </message>
    <message>
        <source>Calculus</source>
        <translation>Калкулус</translation>
    </message>
    <message>
        <source>Everyone has a limit. Let us find yours!</source>
        <translation>Секој има граница. Да ја најдеме вашата!</translation>
    </message>
    <message>
        <source>Recursion</source>
        <translation>Рекурзија</translation>
    </message>
    <message>
        <source>To beat me, you must first beat me!</source>
        <translation>За да ме победите, прво мора да ме победите!</translation>
    </message>
    <message>
        <source>The Network</source>
        <translation>Мрежата</translation>
    </message>
    <message>
        <source>Your connection will be closed!</source>
        <translation>Врската ќе ви биде прекината!</translation>
    </message>
    <message>
        <source>The Committee</source>
        <translation>Комисијата</translation>
    </message>
    <message>
        <source>We have just a few small questions…</source>
        <translation>Имаме само неколку мали прашања…</translation>
    </message>
    <message>
        <source>The fire key aims for you, but fires more slowly than when you aim yourself. Dodge with its key or the right mouse button. A dodge takes you through shots and over low things.</source>
        <translation>Со тастерот за пукање се нишани автоматски, но пукате поретко отколку кога нишаните сами. Превртувајте се со тастер или со десен клик. Така минувате низ истрели и преку ниски пречки.</translation>
    </message>
    <message>
        <source>Defeat the one with the crown</source>
        <translation>Совладајте го оној со круната</translation>
    </message>
    <message>
        <source>A secret: %1!</source>
        <translation>Скривница: %1!</translation>
    </message>
    <message>
        <source>A new student gets an empty book. Four exams will turn it into a diploma.</source>
        <translation>Студиите почнуваат со празен индекс. Четири испити ќе го претворат во диплома.</translation>
    </message>
    <message>
        <source>But the books bite, and Calculus has not let anyone past in years.</source>
        <translation>Но книгите касаат, а Калкулусот со години не пуштил никого.</translation>
    </message>
    <message>
        <source>Winter comes. The nights are long, and the coffee is never enough.</source>
        <translation>Доаѓа зима. Ноќите се долги, а кафе никогаш нема доволно.</translation>
    </message>
    <message>
        <source>Inside the next exam there is an exam, and inside that one…</source>
        <translation>Во следниот испит има испит, а во него…</translation>
    </message>
    <message>
        <source>Spring brings a first job, and with it a first meeting.</source>
        <translation>Пролетта ја носи првата работа, а со неа и првиот состанок.</translation>
    </message>
    <message>
        <source>Then the Network swallows the term paper. It will have to give it back.</source>
        <translation>Потоа Мрежата ја голта семинарската. Ќе мора да ја врати.</translation>
    </message>
    <message>
        <source>The last summer. Only one page of the book is still empty.</source>
        <translation>Последното лето. Во индексот остана празна само една страница.</translation>
    </message>
    <message>
        <source>It needs three signatures, and the committee signs nothing without a fight.</source>
        <translation>Ѝ требаат три потписи, а комисијата ништо не потпишува без борба.</translation>
    </message>
    <message>
        <source>Semester</source>
        <translation>Семестар</translation>
    </message>
    <message>
        <source>Three months of doors and upgrades, new every time</source>
        <translation>Три месеци врати и засилувања, секојпат поинакви</translation>
    </message>
    <message>
        <source>Not found yet</source>
        <translation>Сѐ уште не е пронајдено</translation>
    </message>
    <message>
        <source>Level 2: stronger</source>
        <translation>Ниво 2: посилно</translation>
    </message>
    <message>
        <source>Makes: %1</source>
        <translation>Се добива: %1</translation>
    </message>
    <message>
        <source>You give up: %1</source>
        <translation>Оставате: %1</translation>
    </message>
    <message>
        <source>An easier term</source>
        <translation>Помала тежина</translation>
    </message>
    <message>
        <source>A harder term</source>
        <translation>Поголема тежина</translation>
    </message>
    <message>
        <source>The rules of the earlier terms hold too.</source>
        <translation>Важат и правилата од полесните семестри.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>A new one</source>
        <translation>Нов</translation>
    </message>
    <message>
        <source>The Last One</source>
        <translation>Претходниот</translation>
    </message>
    <message>
        <source>The same seed gives everyone the same rooms and doors.</source>
        <translation>Со ист код сите добиваат исти простории и врати.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Тетратка</translation>
    </message>
    <message>
        <source>Upgrades: %1  ·  Combinations: %2</source>
        <translation>Засилувања: %1  ·  Комбинации: %2</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Врати</translation>
    </message>
    <message>
        <source>After each fight, stand on a reward to take it, and then under a door. Its sign shows what the next fight is for.</source>
        <translation>По секоја борба застанете на награда за да ја земете, а потоа пред врата. Знакот на неа покажува за што ќе се борите.</translation>
    </message>
    <message>
        <source>You can carry six, and raise each one level. Some pairs make something new; a gold star marks the offer that completes one.</source>
        <translation>Можете да носите шест засилувања и секое да го подобрите за едно ниво. Од некои парови се добива нешто ново; таквата понуда има златна ѕвезда.</translation>
    </message>
    <message>
        <source>Three exams</source>
        <translation>Три испити</translation>
    </message>
    <message>
        <source>Each month ends in an exam, and you have one try. A win opens a harder term. A second player joins by pressing their fire key.</source>
        <translation>Секој месец завршува со испит, а имате само еден обид. Со победа отворате потежок семестар. Вториот играч влегува со својот тастер за пукање.</translation>
    </message>
    <message>
        <source>Your reward is next door</source>
        <translation>Наградата е во соседната просторија</translation>
    </message>
    <message>
        <source>Stand under a door</source>
        <translation>Застанете пред врата</translation>
    </message>
    <message>
        <source>Stand on what you want</source>
        <translation>Застанете на тоа што го сакате</translation>
    </message>
    <message>
        <source>You have passed the semester!</source>
        <translation>Го завршивте семестарот!</translation>
    </message>
    <message>
        <source>This semester is over</source>
        <translation>Овој семестар заврши</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>Засилување</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Оружје</translation>
    </message>
    <message>
        <source>Coffee</source>
        <translation>Кафе</translation>
    </message>
    <message>
        <source>Kiosk</source>
        <translation>Киоск</translation>
    </message>
    <message>
        <source>Hard fight: upgrade and coins</source>
        <translation>Тешко: засилување и парички</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Изненадување</translation>
    </message>
    <message>
        <source>Exam</source>
        <translation>Испит</translation>
    </message>
    <message>
        <source>Study all night, or sleep? I know what I would do.</source>
        <translation>Учење цела ноќ или спиење? Јас знам што би избрала.</translation>
    </message>
    <message>
        <source>A parcel from home! The food, or the envelope?</source>
        <translation>Пакет од дома! Храната или пликот?</translation>
    </message>
    <message>
        <source>Lost property. Take one thing; I saw nothing.</source>
        <translation>Изгубени работи. Земете една; јас ништо не видов.</translation>
    </message>
    <message>
        <source>The professor has a free minute. Ask about the exam, or show off?</source>
        <translation>Професорот има слободна минута. Ќе прашате за испитот или ќе се пофалите?</translation>
    </message>
    <message>
        <source>The vending machine works today. Nobody knows what it sells.</source>
        <translation>Автоматот денес работи. Никој не знае што продава.</translation>
    </message>
    <message>
        <source>They need someone for the night shift. It pays well, and it hurts.</source>
        <translation>Бараат некого за ноќна смена. Добро се плаќа, но изморува.</translation>
    </message>
    <message>
        <source>Buy all that you can pay for. No credit.</source>
        <translation>Купете сѐ што можете да платите. Нема на вересија.</translation>
    </message>
    <message>
        <source>An ordinary term. Win it to open a harder one.</source>
        <translation>Обичен семестар. Победете за да отворите потежок.</translation>
    </message>
    <message>
        <source>Defeated enemies may fire a parting shot.</source>
        <translation>Совладаниот непријател може да испука уште еднаш.</translation>
    </message>
    <message>
        <source>The coffee is cold: everything heals half as much.</source>
        <translation>Кафето е ладно: сѐ лекува двојно помалку.</translation>
    </message>
    <message>
        <source>Glue and alarm clocks come to help the enemies.</source>
        <translation>На непријателите им помагаат лепило и будилници.</translation>
    </message>
    <message>
        <source>You choose from two upgrades instead of three.</source>
        <translation>Избирате од две засилувања наместо од три.</translation>
    </message>
    <message>
        <source>The power goes out in every third room.</source>
        <translation>Во секоја трета просторија снемува струја.</translation>
    </message>
    <message>
        <source>Only one door shows what is behind it.</source>
        <translation>Само една врата покажува што има зад неа.</translation>
    </message>
    <message>
        <source>Exams bring other enemies along.</source>
        <translation>Испитите доаѓаат со придружба.</translation>
    </message>
    <message>
        <source>Your bag holds only five upgrades.</source>
        <translation>Ранецот собира само пет засилувања.</translation>
    </message>
    <message>
        <source>Every second room has an enemy with a crown.</source>
        <translation>Во секоја втора просторија има непријател со круна.</translation>
    </message>
    <message>
        <source>Calculus sits in on the last exam.</source>
        <translation>На последниот испит доаѓа и Калкулусот.</translation>
    </message>
    <message>
        <source>Some upgrade is inside</source>
        <translation>Внатре има некое засилување</translation>
    </message>
    <message>
        <source>A break</source>
        <translation>Одмор</translation>
    </message>
    <message>
        <source>Health: +%1%</source>
        <translation>Здравје: +%1%</translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n паричка</numerusform>
            <numerusform>%n парички</numerusform>
            <numerusform>%n парички</numerusform>
        </translation>
    </message>
    <message>
        <source>Spend them at a kiosk</source>
        <translation>Потрошете ги во киоск</translation>
    </message>
    <message>
        <source>Showing off</source>
        <translation>Фалење</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Совети</translation>
    </message>
    <message>
        <source>The next exam is much weaker</source>
        <translation>Следниот испит е многу полесен</translation>
    </message>
    <message>
        <source>Month %1: the exam</source>
        <translation>Месец %1: испит</translation>
    </message>
    <message>
        <source>Month %1, room %2</source>
        <translation>Месец %1, просторија %2</translation>
    </message>
    <message>
        <source>Term %1</source>
        <extracomment>A level of difficulty of the Semester mode, from 1 to 11.</extracomment>
        <translation>Тежина %1</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Пенкало</translation>
    </message>
    <message>
        <source>The pen is quick, and reaches far.</source>
        <translation>Пенкалото пука брзо и далеку.</translation>
    </message>
    <message>
        <source>Stapler</source>
        <translation>Хефталица</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Линијар</translation>
    </message>
    <message>
        <source>Laser pointer</source>
        <translation>Ласерски покажувач</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>Праќка</translation>
    </message>
    <message>
        <source>The slingshot hits hard, and its rubber bands bounce off walls.</source>
        <translation>Праќката удира силно, а ластичињата се одбиваат од ѕидовите.</translation>
    </message>
    <message>
        <source>Paper planes</source>
        <translation>Хартиени авиончиња</translation>
    </message>
    <message>
        <source>Paper planes are slow, but find their own way to an enemy.</source>
        <translation>Авиончињата се бавни, но сами го наоѓаат непријателот.</translation>
    </message>
    <message>
        <source>Hole punch</source>
        <translation>Дупчалка</translation>
    </message>
    <message>
        <source>The hole punch pours out confetti, but not very far.</source>
        <translation>Дупчалката сипе конфети, но не многу далеку.</translation>
    </message>
    <message>
        <source>Chalk</source>
        <translation>Креда</translation>
    </message>
    <message>
        <source>Chalk bursts in a cloud that hits everyone nearby.</source>
        <translation>Кредата се распрснува во облак што ги погодува сите наблизу.</translation>
    </message>
</context>
<context>
    <name>AdventuresParts</name>
    <message>
        <source>Book</source>
        <translation>Книга</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Лист</translation>
    </message>
    <message>
        <source>Red pen</source>
        <translation>Црвено пенкало</translation>
    </message>
    <message>
        <source>Trolley</source>
        <translation>Количка</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Ѕид</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Под</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Врата</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Маса</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Кутии</translation>
    </message>
    <message>
        <source>Coffee</source>
        <translation>Кафе</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Почеток</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Излез</translation>
    </message>
    <message>
        <source>Other floor</source>
        <translation>Друг под</translation>
    </message>
    <message>
        <source>Wet floor</source>
        <translation>Мокар под</translation>
    </message>
    <message>
        <source>Shelves</source>
        <translation>Полици</translation>
    </message>
    <message>
        <source>Round thing</source>
        <translation>Тркалезен предмет</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Шалтер</translation>
    </message>
    <message>
        <source>Low obstacle</source>
        <translation>Ниска пречка</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Дупка</translation>
    </message>
    <message>
        <source>Cracked wall</source>
        <translation>Напукнат ѕид</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>Заклучена врата</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Картичка</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Оружје</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Часовник</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Скривница</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Печатач</translation>
    </message>
    <message>
        <source>Belt to the right</source>
        <translation>Лента надесно</translation>
    </message>
    <message>
        <source>Belt to the left</source>
        <translation>Лента налево</translation>
    </message>
    <message>
        <source>Belt up</source>
        <translation>Лента нагоре</translation>
    </message>
    <message>
        <source>Belt down</source>
        <translation>Лента надолу</translation>
    </message>
    <message>
        <source>Danger strip</source>
        <translation>Опасен појас</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Станица</translation>
    </message>
    <message>
        <source>Colleague</source>
        <translation>Колега</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Печат</translation>
    </message>
    <message>
        <source>Bookworm</source>
        <translation>Црв</translation>
    </message>
    <message>
        <source>Bug</source>
        <translation>Бубачка</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Табла со штипка</translation>
    </message>
    <message>
        <source>Alarm clock</source>
        <translation>Будилник</translation>
    </message>
    <message>
        <source>Virus</source>
        <translation>Вирус</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>Лепило</translation>
    </message>
    <message>
        <source>Runaway page</source>
        <translation>Страница што бега</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Проектор</translation>
    </message>
    <message>
        <source>Manager</source>
        <translation>Менаџер</translation>
    </message>
    <message>
        <source>Box with eyes</source>
        <translation>Кутија со очи</translation>
    </message>
    <message>
        <source>Box of pins</source>
        <translation>Кутија со притискачи</translation>
    </message>
    <message>
        <source>Boss: Calculus</source>
        <translation>Главен непријател: Калкулус</translation>
    </message>
    <message>
        <source>Boss: Recursion</source>
        <translation>Главен непријател: Рекурзија</translation>
    </message>
    <message>
        <source>Boss: the Network</source>
        <translation>Главен непријател: Мрежата</translation>
    </message>
    <message>
        <source>Boss: the Committee</source>
        <translation>Главен непријател: Комисијата</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Непријател</translation>
    </message>
    <message>
        <source>Waves of enemies in this room</source>
        <translation>Бранови непријатели во оваа просторија</translation>
    </message>
    <message>
        <source>Reach the exit</source>
        <translation>Стигнете до излезот</translation>
    </message>
    <message>
        <source>Clear every room, and reach the exit</source>
        <translation>Исчистете ги сите простории и стигнете до излезот</translation>
    </message>
    <message>
        <source>Defeat every enemy</source>
        <translation>Совладајте ги сите непријатели</translation>
    </message>
    <message>
        <source>How hard enemies hit</source>
        <translation>Сила на непријателите</translation>
    </message>
    <message>
        <source>Weapons from the start</source>
        <translation>Оружје од почеток</translation>
    </message>
    <message>
        <source>Weapon to find</source>
        <translation>Оружје на мапата</translation>
    </message>
    <message>
        <source>Get a signature</source>
        <translation>Земете потпис</translation>
    </message>
    <message>
        <source>Light a lamp</source>
        <translation>Запалете ламба</translation>
    </message>
    <message>
        <source>Defend an upload</source>
        <translation>Одбранете го прикачувањето</translation>
    </message>
    <message>
        <source>Collect a chapter</source>
        <translation>Земете поглавје</translation>
    </message>
    <message>
        <source>Car park</source>
        <translation>Паркинг</translation>
    </message>
    <message>
        <source>Canteen</source>
        <translation>Менза</translation>
    </message>
    <message>
        <source>Student services</source>
        <translation>Студентски прашања</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Училница</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Библиотека</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Лабораторија</translation>
    </message>
    <message>
        <source>Dormitory</source>
        <translation>Студентски дом</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>Сала со огледала</translation>
    </message>
    <message>
        <source>Server room</source>
        <translation>Серверска соба</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>Покрив</translation>
    </message>
    <message>
        <source>Office</source>
        <translation>Канцеларија</translation>
    </message>
    <message>
        <source>Network lab</source>
        <translation>Мрежна лабораторија</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Архива</translation>
    </message>
    <message>
        <source>Print shop</source>
        <translation>Печатница</translation>
    </message>
    <message>
        <source>Amphitheatre</source>
        <translation>Амфитеатар</translation>
    </message>
    <message>
        <source>Ceremony hall</source>
        <translation>Свечена сала</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Сообраќај</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Искри</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Преса</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Просторија %1</translation>
    </message>
    <message>
        <source>Enemies in a wave</source>
        <translation>Непријатели во бран</translation>
    </message>
</context>
<context>
    <name>Aids</name>
    <message>
        <source>Aids</source>
        <translation>Помагала</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Темпо</translation>
    </message>
    <message>
        <source>The game runs slower</source>
        <translation>Играта оди побавно</translation>
    </message>
    <message>
        <source>Sturdy</source>
        <translation>Издржливост</translation>
    </message>
    <message>
        <source>More lives; take a piece back</source>
        <translation>Повеќе животи; враќање фигура</translation>
    </message>
    <message>
        <source>No hurry</source>
        <translation>Без брзање</translation>
    </message>
    <message>
        <source>Time never runs out</source>
        <translation>Времето не истекува</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <translation>Мирна рака</translation>
    </message>
    <message>
        <source>Help to aim and steer</source>
        <translation>Полесно нишанење и управување</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Исклучено</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Вклучено</translation>
    </message>
    <message>
        <source>Every mark can be earned with aids.</source>
        <translation>Со помагала може да се добие секоја оценка.</translation>
    </message>
    <message>
        <source>On my own</source>
        <translation>Без помош</translation>
    </message>
    <message>
        <source>A little help</source>
        <translation>Малку помош</translation>
    </message>
    <message>
        <source>All the help</source>
        <translation>Сета помош</translation>
    </message>
    <message>
        <source>With aids</source>
        <translation>Со помагала</translation>
    </message>
</context>
<context>
    <name>Bubbles</name>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Линија</translation>
    </message>
    <message>
        <source>&amp;Colour…</source>
        <translation>&amp;Боја…</translation>
    </message>
    <message>
        <source>&amp;Width…</source>
        <translation>&amp;Дебелина…</translation>
    </message>
    <message>
        <source>Enter a name to start</source>
        <translation>Внесете име за да започнете</translation>
    </message>
    <message>
        <source>Your name:</source>
        <translation>Вашето име:</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компјутер</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Времето истече!</translation>
    </message>
    <message>
        <source>Congratulations!</source>
        <translation>Честитки!</translation>
    </message>
    <message>
        <source>Congratulations, %1!</source>
        <translation>Честитки, %1!</translation>
    </message>
    <message>
        <source>You popped every balloon.</source>
        <translation>Ги пукнавте сите балони.</translation>
    </message>
    <message numerus="yes">
        <source>%n balloon(s) got away.</source>
        <translation>
            <numerusform>Ви избега %n балон.</numerusform>
            <numerusform>Ви избегаа %n балони.</numerusform>
            <numerusform>Ви избегаа %n балони.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Истрели</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Прецизност</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Време</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Следно ниво</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Обиди се повторно</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Пукајте</translation>
    </message>
    <message>
        <source>Click a balloon to pop it. Each is worth 2 points, and a miss costs only accuracy.</source>
        <translation>Кликнете на балон за да го пукнете. Секој носи 2 поени, а промашувањето ја намалува само прецизноста.</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Движете се</translation>
    </message>
    <message>
        <source>A shot is a line from the man to your click. Choose its colour and width in the Line menu.</source>
        <translation>Истрелот е линија од човечето до местото на кликот. Бојата и дебелината се избираат во менито „Линија“.</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Брзајте</translation>
    </message>
    <message>
        <source>Pop them all in 60 seconds. The ground grows redder as time runs out.</source>
        <translation>Пукнете ги сите за 60 секунди. Како што истекува времето, земјата станува сѐ поцрвена.</translation>
    </message>
    <message numerus="yes">
        <source>%n balloon(s)</source>
        <translation>
            <numerusform>%n балон</numerusform>
            <numerusform>%n балони</numerusform>
            <numerusform>%n балони</numerusform>
        </translation>
    </message>
    <message>
        <source>Bubble Shoot</source>
        <translation>Пукај балони</translation>
    </message>
    <message>
        <source>Based on Bubble shoot, a student seminar project.</source>
        <translation>Според студентската семинарска работа „Bubble shoot“.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Лесно</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Умерено</translation>
    </message>
    <message>
        <source>Brutal</source>
        <translation>Брутално</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Преостанато време</translation>
    </message>
    <message>
        <source>Balloons hit: %1</source>
        <translation>Погодени балони: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Уште %n секунда</numerusform>
            <numerusform>Уште %n секунди</numerusform>
            <numerusform>Уште %n секунди</numerusform>
        </translation>
    </message>
    <message>
        <source>Shots: %1</source>
        <translation>Истрели: %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Сина</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Тиркизна</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелена</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Жолта</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Портокалова</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Црвена</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Розова</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Виолетова</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Црна</translation>
    </message>
    <message>
        <source>Line Colour</source>
        <translation>Боја на линијата</translation>
    </message>
    <message>
        <source>Line Width</source>
        <translation>Дебелина на линијата</translation>
    </message>
    <message>
        <source>%1, accuracy %2%</source>
        <translation>%1, прецизност %2%</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Поени</translation>
    </message>
    <message>
        <source>Waves cleared</source>
        <translation>Поминати бранови</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Маратон</translation>
    </message>
    <message>
        <source>Aim ahead</source>
        <translation>Нишанете пред балонот</translation>
    </message>
    <message>
        <source>Odd balloons</source>
        <translation>Посебни балони</translation>
    </message>
    <message>
        <source>A balloon with a seam splits in two. One with a helmet stops a dart, and needs a second hit.</source>
        <translation>Балонот со шев се дели на два. Оној со шлем ја запира стреличката и пука дури од вториот погодок.</translation>
    </message>
    <message>
        <source>Wave after wave</source>
        <translation>Бран по бран</translation>
    </message>
    <message>
        <source>Darts, and waves without end</source>
        <translation>Стрелички и бранови без крај</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Бран %1</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n секунда</numerusform>
            <numerusform>%n секунди</numerusform>
            <numerusform>%n секунди</numerusform>
        </translation>
    </message>
    <message>
        <source>A dart takes time to fly, and goes on through balloons. You hold six darts, and get more when you stop throwing. Hits in a row multiply your points; a miss ends that, and costs a second.</source>
        <translation>Стреличката лета некое време и пробива повеќе балони. Имате шест стрелички, а нови добивате штом ќе престанете да фрлате. Погодоците по ред ги множат поените; промашувањето го прекинува тоа и одзема една секунда.</translation>
    </message>
    <message>
        <source>Each wave cleared adds 15 seconds; the clock holds a minute at most. From wave 7 the wind carries balloons and darts: watch the windsock.</source>
        <translation>Секој поминат бран додава 15 секунди; времето не може да надмине една минута. Од седмиот бран ветрот ги носи балоните и стреличките: следете го ветроказот.</translation>
    </message>
    <message>
        <source>−%1 s</source>
        <translation>−%1 с</translation>
    </message>
    <message>
        <source>Do not lose a life</source>
        <translation>Не губете ниту еден живот</translation>
    </message>
    <message>
        <source>Never miss</source>
        <translation>Без ниту едно промашување</translation>
    </message>
    <message numerus="yes">
        <source>Miss at most %n time(s)</source>
        <translation>
            <numerusform>Направете најмногу %n промашување</numerusform>
            <numerusform>Направете најмногу %n промашувања</numerusform>
            <numerusform>Направете најмногу %n промашувања</numerusform>
        </translation>
    </message>
    <message>
        <source>Use only one dart</source>
        <translation>Потрошете само една стреличка</translation>
    </message>
    <message numerus="yes">
        <source>Use at most %n dart(s)</source>
        <translation>
            <numerusform>Потрошете најмногу %n стреличка</numerusform>
            <numerusform>Потрошете најмногу %n стрелички</numerusform>
            <numerusform>Потрошете најмногу %n стрелички</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick up %n gift(s)</source>
        <translation>
            <numerusform>Земете %n подарок</numerusform>
            <numerusform>Земете %n подароци</numerusform>
            <numerusform>Земете %n подароци</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pop %n balloon(s) with one throw</source>
        <translation>
            <numerusform>Пукнете %n балон со едно фрлање</numerusform>
            <numerusform>Пукнете %n балони со едно фрлање</numerusform>
            <numerusform>Пукнете %n балони со едно фрлање</numerusform>
        </translation>
    </message>
    <message>
        <source>Balloon Tour</source>
        <translation>Турнеја со балони</translation>
    </message>
    <message>
        <source>Thirty stages, from Skopje to Kruševo</source>
        <translation>Триесет нивоа, од Скопје до Крушево</translation>
    </message>
    <message>
        <source>Skopje by Day</source>
        <translation>Скопје дење</translation>
    </message>
    <message>
        <source>Ohrid at Sunset</source>
        <translation>Охрид на зајдисонце</translation>
    </message>
    <message>
        <source>Kruševo on a Snowy Night</source>
        <translation>Крушево во снежна ноќ</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Фрлајте</translation>
    </message>
    <message>
        <source>Click, or hold the button, to throw darts toward the pointer. You hold six darts, and get more when you stop throwing. Hits in a row multiply your points.</source>
        <translation>Кликнете или држете го копчето за да фрлате стрелички кон курсорот. Имате шест, а нови добивате штом ќе престанете да фрлате. Погодоците по ред ги множат поените.</translation>
    </message>
    <message>
        <source>Keep clear</source>
        <translation>Пазете се</translation>
    </message>
    <message>
        <source>Whatever is dark with a white rim costs one of your three lives. A warning sign shows where something will fall.</source>
        <translation>Сѐ што е темно и со бел раб ви одзема еден од трите животи. Знакот за опасност покажува каде ќе падне нешто.</translation>
    </message>
    <message>
        <source>Gifts</source>
        <translation>Подароци</translation>
    </message>
    <message>
        <source>Walk to a gift before it fades: a triple dart, a freeze, a shield against one hit, or ten more seconds.</source>
        <translation>Земете го подарокот пред да исчезне: тројна стреличка, замрзнување, штит од еден удар или уште десет секунди.</translation>
    </message>
    <message>
        <source>Ouch!</source>
        <translation>Леле!</translation>
    </message>
    <message>
        <source>Not the heart!</source>
        <translation>Само не срцето!</translation>
    </message>
    <message>
        <source>It got away!</source>
        <translation>Одлета!</translation>
    </message>
    <message>
        <source>No darts left!</source>
        <translation>Нема повеќе стрелички!</translation>
    </message>
    <message>
        <source>Triple dart!</source>
        <translation>Тројна стреличка!</translation>
    </message>
    <message>
        <source>Freeze!</source>
        <translation>Замрзнување!</translation>
    </message>
    <message>
        <source>Shield!</source>
        <translation>Штит!</translation>
    </message>
    <message>
        <source>Balloons left: %1</source>
        <translation>Преостанати балони: %1</translation>
    </message>
    <message>
        <source>Wave %1 of %2</source>
        <translation>Бран %1 од %2</translation>
    </message>
    <message>
        <source>Darts: %1</source>
        <translation>Стрелички: %1</translation>
    </message>
    <message>
        <source>On a gamepad the right stick aims, and the left stick moves you.</source>
        <translation>На џојстик со десната палка нишаните, а со левата се движите.</translation>
    </message>
    <message>
        <source>Aim left</source>
        <translation>Нишан лево</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>Нишан десно</translation>
    </message>
    <message>
        <source>Aim higher</source>
        <translation>Нишан горе</translation>
    </message>
    <message>
        <source>Aim lower</source>
        <translation>Нишан долу</translation>
    </message>
    <message>
        <source>Walk to the pointer</source>
        <translation>Одење до курсорот</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Нишанење</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Одење</translation>
    </message>
    <message>
        <source>Throwing</source>
        <translation>Фрлање</translation>
    </message>
    <message>
        <source>Giant darts</source>
        <translation>Џиновски стрелички</translation>
    </message>
    <message>
        <source>The Airship</source>
        <translation>Цепелинот</translation>
    </message>
    <message>
        <source>This sky is taken. Go home!</source>
        <translation>Небово е зафатено. Одете си дома!</translation>
    </message>
    <message>
        <source>Slippery, aren&apos;t I? Take your best shot!</source>
        <translation>Лизгава сум, нели? Ајде, погодете ме!</translation>
    </message>
    <message>
        <source>Who is up for a snowball fight?</source>
        <translation>Кој сака да се гаѓаме со снежни топки?</translation>
    </message>
    <message>
        <source>The Great Eel</source>
        <translation>Големата јагула</translation>
    </message>
    <message>
        <source>The Giant Snowman</source>
        <translation>Џиновскиот снешко</translation>
    </message>
    <message numerus="yes">
        <source>%1: show the throw (−%n dart(s))</source>
        <translation>
            <numerusform>%1: покажи го фрлањето (−%n стреличка)</numerusform>
            <numerusform>%1: покажи го фрлањето (−%n стрелички)</numerusform>
            <numerusform>%1: покажи го фрлањето (−%n стрелички)</numerusform>
        </translation>
    </message>
    <message>
        <source>Spare every heart</source>
        <translation>Зачувајте ги сите срца</translation>
    </message>
    <message>
        <source>Let no lantern get away</source>
        <translation>Да не избега ниту еден лампион</translation>
    </message>
    <message numerus="yes">
        <source>Pop %n balloon(s) off a spring</source>
        <translation>
            <numerusform>Пукнете %n балон со одбивање</numerusform>
            <numerusform>Пукнете %n балони со одбивање</numerusform>
            <numerusform>Пукнете %n балони со одбивање</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pop %n balloon(s) with the help of a fan</source>
        <translation>
            <numerusform>Пукнете %n балон со помош на вентилатор</numerusform>
            <numerusform>Пукнете %n балони со помош на вентилатор</numerusform>
            <numerusform>Пукнете %n балони со помош на вентилатор</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pop %n balloon(s) with bombs</source>
        <translation>
            <numerusform>Пукнете %n балон со бомби</numerusform>
            <numerusform>Пукнете %n балони со бомби</numerusform>
            <numerusform>Пукнете %n балони со бомби</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop something on %n balloon(s)</source>
        <translation>
            <numerusform>Соборете нешто врз %n балон</numerusform>
            <numerusform>Соборете нешто врз %n балони</numerusform>
            <numerusform>Соборете нешто врз %n балони</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pop %n balloon(s) with needles</source>
        <translation>
            <numerusform>Пукнете %n балон со игли</numerusform>
            <numerusform>Пукнете %n балони со игли</numerusform>
            <numerusform>Пукнете %n балони со игли</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pop %n frozen balloon(s)</source>
        <translation>
            <numerusform>Пукнете %n замрзнат балон</numerusform>
            <numerusform>Пукнете %n замрзнати балони</numerusform>
            <numerusform>Пукнете %n замрзнати балони</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Break at most %n board(s)</source>
        <translation>
            <numerusform>Скршете најмногу %n штица</numerusform>
            <numerusform>Скршете најмногу %n штици</numerusform>
            <numerusform>Скршете најмногу %n штици</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n water balloon(s) at once</source>
        <translation>
            <numerusform>Најмногу %n воден балон одеднаш</numerusform>
            <numerusform>Најмногу %n водени балони одеднаш</numerusform>
            <numerusform>Најмногу %n водени балони одеднаш</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste at most %n bomb(s)</source>
        <translation>
            <numerusform>Потрошете залудно најмногу %n бомба</numerusform>
            <numerusform>Потрошете залудно најмногу %n бомби</numerusform>
            <numerusform>Потрошете залудно најмногу %n бомби</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Let it spit at most %n time(s)</source>
        <translation>
            <numerusform>Нека плукне најмногу %n пат</numerusform>
            <numerusform>Нека плукне најмногу %n пати</numerusform>
            <numerusform>Нека плукне најмногу %n пати</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Let at most %n snowball(s) land</source>
        <translation>
            <numerusform>Пропуштете најмногу %n снежна топка</numerusform>
            <numerusform>Пропуштете најмногу %n снежни топки</numerusform>
            <numerusform>Пропуштете најмногу %n снежни топки</numerusform>
        </translation>
    </message>
    <message>
        <source>The hearts are back. Time to fly home!</source>
        <translation>Срцата се вратени. Време е да летаме дома!</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Двајца играчи</translation>
    </message>
    <message>
        <source>A second player joins by throwing. You share the lives. Pops during the other&apos;s chain count double.</source>
        <translation>Вториот играч се приклучува со фрлање. Животите се заеднички. Погодок во туѓа низа вреди двојно.</translation>
    </message>
    <message>
        <source>Two friends have blown up a whole bunch of hearts for New Year&apos;s Eve.</source>
        <translation>Две другарчиња надуваа цела китка срца за новогодишната ноќ.</translation>
    </message>
    <message>
        <source>The Airship snatches the hearts. After it!</source>
        <translation>Цепелинот ги граба срцата. По него!</translation>
    </message>
    <message>
        <source>The Airship is down, but the wind carries the hearts to Ohrid.</source>
        <translation>Цепелинот е соборен, но ветрот ги носи срцата кон Охрид.</translation>
    </message>
    <message>
        <source>Something very long rises from the lake, and it is hungry.</source>
        <translation>Од езерото се крева нешто многу долго и многу гладно.</translation>
    </message>
    <message>
        <source>The Eel lets go, and the hearts float up to snowy Kruševo.</source>
        <translation>Јагулата ги пушта срцата, а тие одлетуваат во снежното Крушево.</translation>
    </message>
    <message>
        <source>The Giant Snowman wants them all for himself, and midnight is near.</source>
        <translation>Џиновскиот снешко ги сака сите за себе, а полноќ е близу.</translation>
    </message>
    <message>
        <source>Now the tail!</source>
        <translation>Сега опашката!</translation>
    </message>
    <message>
        <source>Trick Shots</source>
        <translation>Мајсторски удари</translation>
    </message>
    <message>
        <source>Pop each of ten pictures with one throw</source>
        <translation>Десет слики, секоја со едно фрлање</translation>
    </message>
    <message>
        <source>Versus the computer</source>
        <translation>Натпревар со компјутерот</translation>
    </message>
    <message>
        <source>Pop the red balloons; best of three</source>
        <translation>Пукајте ги црвените; до две победи</translation>
    </message>
    <message>
        <source>Contest for two</source>
        <translation>Натпревар за двајца</translation>
    </message>
    <message>
        <source>Red against yellow; best of three</source>
        <translation>Црвени против жолти; до две победи</translation>
    </message>
    <message>
        <source>Together: double points!</source>
        <translation>Заедно: двојни поени!</translation>
    </message>
    <message>
        <source>Great!</source>
        <translation>Браво!</translation>
    </message>
    <message>
        <source>Superb!</source>
        <translation>Одлично!</translation>
    </message>
    <message>
        <source>Fireworks!</source>
        <translation>Огномет!</translation>
    </message>
    <message>
        <source>All popped! +%1</source>
        <translation>Сите пукнаа! +%1</translation>
    </message>
    <message>
        <source>One throw</source>
        <translation>Едно фрлање</translation>
    </message>
    <message>
        <source>Find the throw that pops everything. If anything is left, the balloons come back and you throw again.</source>
        <translation>Фрлете така што ќе пукне сѐ. Ако остане нешто, балоните се враќаат и фрлате повторно.</translation>
    </message>
    <message>
        <source>One purse</source>
        <translation>Една залиха</translation>
    </message>
    <message>
        <source>Your darts have to last for ten trick shots. Succeed at the first throw, and that dart comes back.</source>
        <translation>Стреличките треба да стигнат за десет удари. Ако успеете од прва, стреличката се враќа.</translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>Не оди?</translation>
    </message>
    <message>
        <source>After a miss you can pay two darts to watch the throw, and go on to the next.</source>
        <translation>По промашување, за две стрелички можете да го видите фрлањето и да продолжите.</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>Вашата боја</translation>
    </message>
    <message>
        <source>Only your own balloons score. Be the first to pop them all, for a bonus. More points in 90 seconds win a game.</source>
        <translation>Поени носат само вашите балони. За бонус пукнете ги сите први. По 90 секунди победува кој има повеќе.</translation>
    </message>
    <message>
        <source>Spoil</source>
        <translation>Попречете</translation>
    </message>
    <message>
        <source>Your dart puts a helmet on a rival&apos;s balloon. Your bomb takes theirs away, with no points for anybody.</source>
        <translation>Вашата стреличка му става шлем на туѓиот балон. Вашата бомба го пука, но без поени.</translation>
    </message>
    <message>
        <source>Race for gifts</source>
        <translation>Трка по подароци</translation>
    </message>
    <message>
        <source>Whoever gets there first takes the gift. A star is worth 100 points, and a snowflake stops your rival.</source>
        <translation>Подарокот е за најбрзите. Ѕвездата вреди 100 поени, а снегулката го запира противникот.</translation>
    </message>
    <message>
        <source>Perfect! The dart comes back</source>
        <translation>Совршено! Стреличката се враќа</translation>
    </message>
    <message>
        <source>Well thrown!</source>
        <translation>Одлично фрлање!</translation>
    </message>
    <message>
        <source>Once more!</source>
        <translation>Уште еднаш!</translation>
    </message>
    <message>
        <source>This is the throw</source>
        <translation>Еве како се фрла</translation>
    </message>
    <message>
        <source>All ten are behind you!</source>
        <translation>Ги поминавте сите десет!</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Решени</translation>
    </message>
    <message>
        <source>At the first throw</source>
        <translation>Од прва</translation>
    </message>
    <message>
        <source>Show the throw</source>
        <translation>Покажи го фрлањето</translation>
    </message>
    <message>
        <source>Join with this gamepad</source>
        <translation>Приклучи се со овој џојстик</translation>
    </message>
    <message>
        <source>%1 on a gamepad</source>
        <translation>%1 на џојстик</translation>
    </message>
    <message>
        <source>gamepad</source>
        <translation>џојстик</translation>
    </message>
    <message>
        <source>%1 %2 and the mouse</source>
        <translation>%1 %2 и глувчето</translation>
    </message>
    <message>
        <source>%1 %2 walk, [%3] [%4] aim, %5 throws</source>
        <translation>%1 %2 одење, [%3] [%4] нишан, %5 фрлање</translation>
    </message>
    <message>
        <source>Player 1: %1. Player 2: %2</source>
        <translation>Играч 1: %1. Играч 2: %2</translation>
    </message>
    <message>
        <source>Pop every balloon before time is up.</source>
        <translation>Пукнете ги сите балони пред да истече времето.</translation>
    </message>
    <message numerus="yes">
        <source>Pop %n balloon(s)</source>
        <translation>
            <numerusform>Пукнете %n балон</numerusform>
            <numerusform>Пукнете %n балони</numerusform>
            <numerusform>Пукнете %n балони</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BubblesParts</name>
    <message>
        <source>Balloon</source>
        <translation>Балон</translation>
    </message>
    <message>
        <source>Small balloon</source>
        <translation>Мал балон</translation>
    </message>
    <message>
        <source>Balloon in a helmet</source>
        <translation>Балон со шлем</translation>
    </message>
    <message>
        <source>Bunch</source>
        <translation>Грозд балони</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Бомба</translation>
    </message>
    <message>
        <source>Water balloon</source>
        <translation>Воден балон</translation>
    </message>
    <message>
        <source>Heart: do not pop it</source>
        <translation>Срце: не го пукајте</translation>
    </message>
    <message>
        <source>Dodger</source>
        <translation>Итрец</translation>
    </message>
    <message>
        <source>Ice balloon</source>
        <translation>Леден балон</translation>
    </message>
    <message>
        <source>Stone ledge</source>
        <translation>Камена полица</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Пружина</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Штица</translation>
    </message>
    <message>
        <source>Small water balloon</source>
        <translation>Мал воден балон</translation>
    </message>
    <message>
        <source>Large water balloon</source>
        <translation>Голем воден балон</translation>
    </message>
    <message>
        <source>Huge water balloon</source>
        <translation>Огромен воден балон</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>Носач</translation>
    </message>
    <message>
        <source>Burr</source>
        <translation>Еже</translation>
    </message>
    <message>
        <source>Saucer</source>
        <translation>Чинивче</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Лампион</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Дух</translation>
    </message>
    <message>
        <source>Icicle</source>
        <translation>Мразулец</translation>
    </message>
    <message>
        <source>Stone wall</source>
        <translation>Камен ѕид</translation>
    </message>
    <message>
        <source>Upright spring</source>
        <translation>Исправена пружина</translation>
    </message>
    <message>
        <source>Spring slanting up</source>
        <translation>Пружина косо нагоре</translation>
    </message>
    <message>
        <source>Spring slanting down</source>
        <translation>Пружина косо надолу</translation>
    </message>
    <message>
        <source>Upright board</source>
        <translation>Исправена штица</translation>
    </message>
    <message>
        <source>Cable car</source>
        <translation>Кабина</translation>
    </message>
    <message>
        <source>Fan up</source>
        <translation>Вентилатор нагоре</translation>
    </message>
    <message>
        <source>Fan to the left</source>
        <translation>Вентилатор налево</translation>
    </message>
    <message>
        <source>Fan to the right</source>
        <translation>Вентилатор надесно</translation>
    </message>
    <message>
        <source>Pop every balloon</source>
        <translation>Пукнете ги сите балони</translation>
    </message>
    <message>
        <source>Trick shot: pop them all with a few darts</source>
        <translation>Пукнете ги сите со малку стрелички</translation>
    </message>
    <message>
        <source>Beat the Airship</source>
        <translation>Победете го Цепелинот</translation>
    </message>
    <message>
        <source>Beat the Eel</source>
        <translation>Победете ја Јагулата</translation>
    </message>
    <message>
        <source>Beat the Snowman</source>
        <translation>Победете го Снешкото</translation>
    </message>
    <message>
        <source>Darts</source>
        <translation>Стрелички</translation>
    </message>
    <message>
        <source>Gifts</source>
        <translation>Подароци</translation>
    </message>
    <message>
        <source>Triple dart</source>
        <translation>Тројна стреличка</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Замрзнување</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Штит</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Повеќе време</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Ѕвезда</translation>
    </message>
    <message>
        <source>Balloons per gift</source>
        <translation>Балони за еден подарок</translation>
    </message>
    <message>
        <source>Skopje</source>
        <translation>Скопје</translation>
    </message>
    <message>
        <source>Ohrid</source>
        <translation>Охрид</translation>
    </message>
    <message>
        <source>Kruševo</source>
        <translation>Крушево</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>Глетка %1</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Позадина</translation>
    </message>
    <message>
        <source>Standing still</source>
        <translation>Стојат во место</translation>
    </message>
    <message>
        <source>Swinging together</source>
        <translation>Се нишаат заедно</translation>
    </message>
    <message>
        <source>Swinging row against row</source>
        <translation>Редовите се нишаат во спротивни насоки</translation>
    </message>
    <message>
        <source>Circling</source>
        <translation>Кружат</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>Се разлетуваат</translation>
    </message>
    <message>
        <source>Rising from the ground</source>
        <translation>Се креваат од земја</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Движење</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Црвена</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелена</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Портокалова</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Виолетова</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Жолта</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Тиркизна</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Светлозелена</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>Корална</translation>
    </message>
    <message>
        <source>Many colours</source>
        <translation>Шарени</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Боја</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>One try, the same for the whole family</source>
        <translation>Еден обид, ист за целото семејство</translation>
    </message>
    <message>
        <source>Your try is waiting for you</source>
        <translation>Вашиот обид ве чека</translation>
    </message>
    <message>
        <source>Today is for practice. A new one comes tomorrow</source>
        <translation>Денес само проба. Утре следува нов</translation>
    </message>
    <message>
        <source>Done! A new one comes tomorrow</source>
        <translation>Готово! Утре следува нов</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>Дневен предизвик</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Копирај резултат</translation>
    </message>
    <message>
        <source>Previous day</source>
        <translation>Претходен ден</translation>
    </message>
    <message>
        <source>Next day</source>
        <translation>Следен ден</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Ден</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Недела</translation>
    </message>
    <message>
        <source>Handicaps</source>
        <translation>Предност</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Проба</translation>
    </message>
    <message numerus="yes">
        <source>Your streak: %n day(s)</source>
        <translation>
            <numerusform>Вашата низа: %n ден</numerusform>
            <numerusform>Вашата низа: %n дена</numerusform>
            <numerusform>Вашата низа: %n дена</numerusform>
        </translation>
    </message>
    <message>
        <source>Only your first try counts.</source>
        <translation>Се брои само првиот обид.</translation>
    </message>
    <message>
        <source>Practice does not change the table.</source>
        <translation>Пробата не ја менува табелата.</translation>
    </message>
    <message>
        <source>no try yet</source>
        <translation>сѐ уште без обид</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>во тек</translation>
    </message>
    <message>
        <source>practice only</source>
        <translation>само проба</translation>
    </message>
    <message>
        <source>A day&apos;s best try earns 100 points. Your best four days count.</source>
        <translation>Најдобриот обид во денот носи 100 поени. Се бројат вашите четири најдобри дена.</translation>
    </message>
    <message>
        <source>Petka&apos;s daily challenge</source>
        <translation>Петка: дневен предизвик</translation>
    </message>
    <message>
        <source>challenge played</source>
        <translation>предизвикот е одигран</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Предизвик</translation>
    </message>
    <message>
        <source>Your try is open in another window, or could not be saved. If you practise, you give it up.</source>
        <translation>Вашиот обид е отворен во друг прозорец или не можел да се зачува. Со проба се откажувате од него.</translation>
    </message>
    <message>
        <source>Yesterday’s try is still waiting.</source>
        <translation>Вчерашниот обид сè уште чека.</translation>
    </message>
</context>
<context>
    <name>Cup</name>
    <message>
        <source>Played: %1  ·  Won together: %2</source>
        <translation>Одиграни: %1  ·  Освоени заедно: %2</translation>
    </message>
    <message>
        <source>Cups won</source>
        <translation>Освоени купови</translation>
    </message>
    <message>
        <source>Add more players, and this page will show who has beaten whom.</source>
        <translation>Додајте уште играчи и тука ќе се гледа кој кого победил.</translation>
    </message>
    <message>
        <source>Who has beaten whom</source>
        <translation>Кој кого победил</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Куп</translation>
    </message>
    <message>
        <source>Handicap: %1</source>
        <translation>Предност: %1</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>Вкупно: %1</translation>
    </message>
    <message>
        <source>Together: %1 of %2</source>
        <translation>Заедно: %1 од %2</translation>
    </message>
    <message>
        <source>A cup is waiting for you</source>
        <translation>Ве чека започнат куп</translation>
    </message>
    <message>
        <source>New Cup</source>
        <translation>Нов куп</translation>
    </message>
    <message>
        <source>Tick from two to eight faces</source>
        <translation>Изберете од двајца до осуммина играчи</translation>
    </message>
    <message>
        <source>Family Cup</source>
        <translation>Семеен куп</translation>
    </message>
    <message>
        <source>Everyone plays each event in turn. Every place earns points, and the final earns double. Whoever is last chooses the next event.</source>
        <translation>Секоја дисциплина ја играат сите, еден по еден. Секое место носи поени, а финалето носи двојно. Кој е последен, ја избира следната дисциплина.</translation>
    </message>
    <message>
        <source>A green number such as +20% is a handicap. It is added to your result, and comes from how you usually do in that game.</source>
        <translation>Зелениот број, на пример +20%, е предност. Се додава на вашиот резултат и зависи од тоа како обично ви оди таа игра.</translation>
    </message>
    <message>
        <source>Another window of Petka has opened the cup. Play there, or close that window.</source>
        <translation>Купот е отворен во друг прозорец на Петка. Играјте таму или затворете го тој прозорец.</translation>
    </message>
    <message>
        <source>Give up this cup?</source>
        <translation>Да се напушти овој куп?</translation>
    </message>
    <message>
        <source>Nobody wins it, and it cannot be continued afterwards.</source>
        <translation>Никој нема да го освои и потоа не може да се продолжи.</translation>
    </message>
    <message>
        <source>In practice: %1</source>
        <translation>На пробата: %1</translation>
    </message>
    <message>
        <source>Handicaps</source>
        <translation>Предност</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Лице в лице</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s)</source>
        <translation>
            <numerusform>%n дисциплина</numerusform>
            <numerusform>%n дисциплини</numerusform>
            <numerusform>%n дисциплини</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>Околу %n минута</numerusform>
            <numerusform>Околу %n минути</numerusform>
            <numerusform>Околу %n минути</numerusform>
        </translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Заедно</translation>
    </message>
    <message>
        <source>Everyone&apos;s points against a target</source>
        <translation>Сите собираат поени за иста цел</translation>
    </message>
    <message>
        <source>Against each other</source>
        <translation>Едни против други</translation>
    </message>
    <message>
        <source>The most points win the cup</source>
        <translation>Кој има најмногу поени, го добива купот</translation>
    </message>
    <message>
        <source>%1, your turn</source>
        <extracomment>%1 is a player&apos;s name, of either gender.</extracomment>
        <translation>%1, вие сте на ред</translation>
    </message>
    <message>
        <source>%1 and %2, face to face</source>
        <translation>%1 и %2, лице в лице</translation>
    </message>
    <message>
        <source>Practise:</source>
        <translation>Проба:</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Проба</translation>
    </message>
    <message>
        <source>Computer %1</source>
        <translation>Компјутер %1</translation>
    </message>
    <message>
        <source>Visitor %1</source>
        <translation>Гостин %1</translation>
    </message>
    <message>
        <source>A tie! One more event decides</source>
        <translation>Нерешено! Одлучува уште една дисциплина</translation>
    </message>
    <message>
        <source>The final: double points</source>
        <translation>Финале: двојни поени</translation>
    </message>
    <message>
        <source>Event %1 of %2</source>
        <translation>Дисциплина %1&#xa0;од&#xa0;%2</translation>
    </message>
    <message>
        <source>You have won the cup together!</source>
        <translation>Заедно го освоивте купот!</translation>
    </message>
    <message numerus="yes">
        <source>Well played! You were %n point(s) short</source>
        <translation>
            <numerusform>Добра игра! Ви недостасуваше %n поен</numerusform>
            <numerusform>Добра игра! Ви недостасуваа %n поени</numerusform>
            <numerusform>Добра игра! Ви недостасуваа %n поени</numerusform>
        </translation>
    </message>
    <message>
        <source>The cup is shared!</source>
        <translation>Купот се дели!</translation>
    </message>
    <message>
        <source>%1 wins the cup!</source>
        <extracomment>%1 is a player&apos;s name, of either gender.</extracomment>
        <translation>%1 го освојува купот!</translation>
    </message>
    <message numerus="yes">
        <source>First in %n event(s)</source>
        <translation>
            <numerusform>Прво место во %n дисциплина</numerusform>
            <numerusform>Прво место во %n дисциплини</numerusform>
            <numerusform>Прво место во %n дисциплини</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A climb of %n place(s)</source>
        <translation>
            <numerusform>Скок за %n место нагоре</numerusform>
            <numerusform>Скок за %n места нагоре</numerusform>
            <numerusform>Скок за %n места нагоре</numerusform>
        </translation>
    </message>
    <message>
        <source>First in “%1”</source>
        <translation>Прво место во „%1“</translation>
    </message>
    <message>
        <source>Better than usual in “%1”</source>
        <translation>Подобро од обично во „%1“</translation>
    </message>
    <message>
        <source>Never in last place</source>
        <translation>Ниту еднаш на последно место</translation>
    </message>
    <message>
        <source>Second in “%1”</source>
        <translation>Второ место во „%1“</translation>
    </message>
    <message>
        <source>Strongest event: “%1”</source>
        <translation>Најсилна дисциплина: „%1“</translation>
    </message>
    <message>
        <source>There to the very end</source>
        <translation>Во игра до самиот крај</translation>
    </message>
    <message>
        <source>Another Cup</source>
        <translation>Уште еден куп</translation>
    </message>
    <message>
        <source>Visitor</source>
        <translation>Гостин</translation>
    </message>
    <message>
        <source>%1, choose what comes next</source>
        <extracomment>%1 is a player&apos;s name, of either gender.</extracomment>
        <translation>%1, изберете што е следно</translation>
    </message>
    <message>
        <source>To the Podium</source>
        <translation>Кон подиумот</translation>
    </message>
    <message>
        <source>Practice: it does not count</source>
        <translation>Проба: не се брои</translation>
    </message>
    <message>
        <source>End the Turn</source>
        <translation>Заврши го обидот</translation>
    </message>
    <message>
        <source>End your turn now?</source>
        <translation>Да се заврши обидот сега?</translation>
    </message>
    <message>
        <source>It counts as it stands, and there is no second try.</source>
        <translation>Се брои постигнатото досега, а втор обид нема.</translation>
    </message>
    <message>
        <source>An evening of short events from all five games, for two to eight players</source>
        <translation>Вечер со кратки дисциплини од сите пет игри, за двајца до осуммина</translation>
    </message>
    <message>
        <source>The saved cup is from a newer version of Petka. It is kept as %1. The rest of your progress is safe.</source>
        <translation>Зачуваниот куп е од понова верзија на Петка. Оставен е како %1. Остатокот од напредокот е на сигурно.</translation>
    </message>
    <message>
        <source>The saved cup is damaged. It is kept as %1. The rest of your progress is safe.</source>
        <translation>Зачуваниот куп е оштетен. Оставен е како %1. Остатокот од напредокот е на сигурно.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Резултат</translation>
    </message>
    <message>
        <source>Mirror: left is right</source>
        <translation>Огледало: лево е десно</translation>
    </message>
    <message>
        <source>Darkness: little can be seen</source>
        <translation>Мрак: малку се гледа</translation>
    </message>
    <message>
        <source>Ice: it is hard to stop</source>
        <translation>Мраз: тешко се застанува</translation>
    </message>
    <message>
        <source>Wind: it blows you aside</source>
        <translation>Ветер: ве носи настрана</translation>
    </message>
    <message>
        <source>Double speed</source>
        <translation>Двојна брзина</translation>
    </message>
    <message>
        <source>One life only</source>
        <translation>Само еден живот</translation>
    </message>
    <message>
        <source>Tied hands: you can only move</source>
        <translation>Врзани раце: само се движите</translation>
    </message>
    <message>
        <source>Hiccups: a key presses itself</source>
        <translation>Икање: тастерот се притиска сам</translation>
    </message>
    <message>
        <source>Giant size</source>
        <translation>Џиновска големина</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Пласман</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Вкупно</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Поени</translation>
    </message>
    <message>
        <source>Each of you has half of the keyboard, or a gamepad. The keys are shown in the game.</source>
        <translation>Секој има половина од тастатурата или џојстик. Тастерите се прикажани во играта.</translation>
    </message>
</context>
<context>
    <name>Eat</name>
    <message>
        <source>End Game</source>
        <translation>Заврши ја играта</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Нова игра</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Големина</translation>
    </message>
    <message>
        <source>Select a difficulty level:</source>
        <translation>Изберете ниво на тежина:</translation>
    </message>
    <message>
        <source>Food Eaten: %1</source>
        <translation>Изедени топчиња: %1</translation>
    </message>
    <message>
        <source>Time Alive: %1</source>
        <translation>Време во игра: %1</translation>
    </message>
    <message>
        <source>Size: %1 / %2</source>
        <translation>Големина: %1 / %2</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Победивте!</translation>
    </message>
    <message>
        <source>You have been eaten!</source>
        <translation>Ве изедоа!</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>Играта заврши</translation>
    </message>
    <message>
        <source>Food Eaten</source>
        <translation>Изедени топчиња</translation>
    </message>
    <message>
        <source>Time Alive</source>
        <translation>Време во игра</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>Јадете</translation>
    </message>
    <message>
        <source>The white ball follows the pointer. Touch a smooth ball to eat it and grow by a tenth of its size.</source>
        <translation>Белото топче го следи курсорот. Допрете мазно топче за да го изедете и да пораснете за една десеттина од неговата големина.</translation>
    </message>
    <message>
        <source>Beware</source>
        <translation>Пазете се</translation>
    </message>
    <message>
        <source>A ball with spikes is bigger than you and eats you. Outgrow it, and its spikes are gone. A ball that is still fading in is harmless.</source>
        <translation>Топчето со боцки е поголемо од вас и ќе ве изеде. Кога ќе го надраснете, боцките исчезнуваат. Топчето што допрва се појавува е безопасно.</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Растете</translation>
    </message>
    <message>
        <source>Pass size 150 to win. If the pointer leaves the window, the game waits until it is back on your ball. Esc ends the round.</source>
        <translation>За победа ви треба големина над 150. Ако курсорот излезе од прозорецот, играта чека да го вратите на топчето. Esc ја завршува партијата.</translation>
    </message>
    <message>
        <source>Eat or Be Eaten</source>
        <translation>Јади или биди изеден</translation>
    </message>
    <message>
        <source>Swallow the small, dodge the spiky, and grow.</source>
        <translation>Голтајте ги малите, бегајте од боцкавите и растете.</translation>
    </message>
    <message>
        <source>Based on a student game for Windows Forms, itself inspired by Agar.io.</source>
        <translation>Според студентска игра за Windows Forms, инспирирана од Agar.io.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Лесно</translation>
    </message>
    <message>
        <source>Slow balls, most of them food</source>
        <translation>Бавни топчиња, главно за јадење</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средно</translation>
    </message>
    <message>
        <source>Faster, and many have spikes</source>
        <translation>Побрзи топчиња, многу од нив со боцки</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Тешко</translation>
    </message>
    <message>
        <source>A fast, hungry crowd</source>
        <translation>Брза и гладна толпа</translation>
    </message>
    <message>
        <source>Point at the white ball, or press an arrow</source>
        <translation>Ставете го курсорот на белото топче или притиснете стрелка</translation>
    </message>
    <message>
        <source>Point at your ball to go on</source>
        <translation>Вратете го курсорот на топчето за да продолжите</translation>
    </message>
    <message>
        <source>won in %1</source>
        <translation>победа за %1</translation>
    </message>
    <message numerus="yes">
        <source>%n ball(s) eaten</source>
        <translation>
            <numerusform>%n изедено топче</numerusform>
            <numerusform>%n изедени топчиња</numerusform>
            <numerusform>%n изедени топчиња</numerusform>
        </translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Фаза %1</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Фаза</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Бескрајно</translation>
    </message>
    <message>
        <source>No finish line</source>
        <translation>Нема крај</translation>
    </message>
    <message>
        <source>As you grow, the view zooms out. You score a point for each ball you eat, and every thirty bring a faster, more dangerous stage.</source>
        <translation>Како што растете, камерата се оддалечува. Се бројат изедените топчиња, а по секои триесет доаѓа побрза и поопасна фаза.</translation>
    </message>
    <message>
        <source>Hunters</source>
        <translation>Ловци</translation>
    </message>
    <message>
        <source>From stage 3, a ball with red spikes and a mask turns toward you. It turns slowly, and gives up after a few seconds.</source>
        <translation>Од третата фаза ве гонат топчиња со црвени боцки и маска. Свртуваат бавно и се откажуваат по неколку секунди.</translation>
    </message>
    <message>
        <source>Runaways</source>
        <translation>Бегалци</translation>
    </message>
    <message>
        <source>From stage 4, a frightened ball runs from you. Be quick, but watch where it leads you.</source>
        <translation>Од четвртата фаза исплашените топчиња бегаат од вас. Побрзајте, но пазете каде ве водат.</translation>
    </message>
    <message>
        <source>Eat all you can; it only gets harder</source>
        <translation>Јадете колку што можете; станува сѐ потешко</translation>
    </message>
    <message>
        <source>End this round?</source>
        <translation>Да се заврши играта?</translation>
    </message>
    <message>
        <source>The food that you have eaten so far will be counted.</source>
        <translation>Ќе се брои сѐ што изедовте досега.</translation>
    </message>
    <message>
        <source>Do not lose a life</source>
        <translation>Не губете ниту еден живот</translation>
    </message>
    <message>
        <source>Eat nothing poisonous</source>
        <translation>Не јадете ништо отровно</translation>
    </message>
    <message>
        <source>Reach a frenzy of ×%1</source>
        <translation>Со брзи залаци направете гозба ×%1</translation>
    </message>
    <message>
        <source>Finish at size %1 or more</source>
        <translation>Завршете со големина од најмалку %1</translation>
    </message>
    <message numerus="yes">
        <source>Eat at most %n thing(s)</source>
        <translation>
            <numerusform>Изедете најмногу %n залак</numerusform>
            <numerusform>Изедете најмногу %n залаци</numerusform>
            <numerusform>Изедете најмногу %n залаци</numerusform>
        </translation>
    </message>
    <message>
        <source>Never dash</source>
        <translation>Поминете без залет</translation>
    </message>
    <message numerus="yes">
        <source>Dash at most %n time(s)</source>
        <translation>
            <numerusform>Направете најмногу %n залет</numerusform>
            <numerusform>Направете најмногу %n залети</numerusform>
            <numerusform>Направете најмногу %n залети</numerusform>
        </translation>
    </message>
    <message>
        <source>Food Chain</source>
        <translation>Синџир на исхрана</translation>
    </message>
    <message>
        <source>Twenty-four stages, from a drop of water to space</source>
        <translation>Дваесет и четири нивоа, од капка вода до вселената</translation>
    </message>
    <message>
        <source>A Drop of Water</source>
        <translation>Капка вода</translation>
    </message>
    <message>
        <source>The Pond</source>
        <translation>Барата</translation>
    </message>
    <message>
        <source>The Sea</source>
        <translation>Морето</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Вселената</translation>
    </message>
    <message>
        <source>You are at the top of the food chain!</source>
        <translation>Вие сте на врвот на синџирот на исхрана!</translation>
    </message>
    <message>
        <source>Swim</source>
        <translation>Пливајте</translation>
    </message>
    <message>
        <source>The ball swims toward the pointer. Eat whatever has no spikes. Quick bites multiply your points.</source>
        <translation>Топчето плива кон курсорот. Јадете сѐ што нема боцки. Колку побрзо јадете, толку повеќе поени добивате.</translation>
    </message>
    <message>
        <source>Whatever has spikes is bigger than you, and takes one of your three lives. A mark at the edge shows one that is out of sight.</source>
        <translation>Сѐ што има боцки е поголемо од вас и ви одзема еден од трите животи. Знакот на работ покажува опасност што уште не се гледа.</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Залет</translation>
    </message>
    <message>
        <source>Click to dash. Each dash makes you a little smaller.</source>
        <translation>Кликнете за залет. Со секој залет малку се смалувате.</translation>
    </message>
    <message>
        <source>Caught: %1 / %2</source>
        <translation>Фатени: %1 / %2</translation>
    </message>
    <message>
        <source>Now eat it!</source>
        <translation>Сега нападнете!</translation>
    </message>
    <message>
        <source>Hold out!</source>
        <translation>Издржете!</translation>
    </message>
    <message>
        <source>Too big: dash to shrink</source>
        <translation>Смалете се со залет</translation>
    </message>
    <message>
        <source>Go back for the little one</source>
        <translation>Вратете се по малечкото</translation>
    </message>
    <message>
        <source>To the flag, together</source>
        <translation>Заедно до знаменцето</translation>
    </message>
    <message>
        <source>To the flag</source>
        <translation>До знаменцето</translation>
    </message>
    <message>
        <source>Size: %1, at most %2</source>
        <translation>Големина: %1, најмногу %2</translation>
    </message>
    <message>
        <source>Frenzy!</source>
        <translation>Гозба!</translation>
    </message>
    <message>
        <source>Poison!</source>
        <translation>Отров!</translation>
    </message>
    <message>
        <source>Ouch!</source>
        <translation>Леле!</translation>
    </message>
    <message>
        <source>Mind the little one!</source>
        <translation>Чувајте го малечкото!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Времето истече!</translation>
    </message>
    <message>
        <source>Size: %1</source>
        <translation>Големина: %1</translation>
    </message>
    <message>
        <source>On a gamepad the left stick steers.</source>
        <translation>На џојстик управувате со левата палка.</translation>
    </message>
    <message>
        <source>Spare lives: %1</source>
        <translation>Резервни животи: %1</translation>
    </message>
    <message>
        <source>Swimming</source>
        <translation>Пливање</translation>
    </message>
    <message>
        <source>Tied hands: you only steer</source>
        <translation>Врзани раце: само управувате</translation>
    </message>
    <message>
        <source>Hiccups: the ball dashes by itself</source>
        <translation>Икање: топчето се залетува само</translation>
    </message>
    <message>
        <source>Giant: you start huge</source>
        <translation>Џин: топчето е огромно од почеток</translation>
    </message>
    <message>
        <source>The Amoeba</source>
        <translation>Амебата</translation>
    </message>
    <message>
        <source>Come here, let me give you a hug!</source>
        <translation>Дојдете да ве гушнам!</translation>
    </message>
    <message>
        <source>The Pike</source>
        <translation>Штуката</translation>
    </message>
    <message>
        <source>Just in time for lunch!</source>
        <translation>Токму навреме за ручек!</translation>
    </message>
    <message>
        <source>The Whale</source>
        <translation>Китот</translation>
    </message>
    <message>
        <source>I shall not even have to chew!</source>
        <translation>Нема ни да морам да џвакам!</translation>
    </message>
    <message>
        <source>The Black Hole</source>
        <translation>Црната дупка</translation>
    </message>
    <message>
        <source>Not even light gets away from me!</source>
        <translation>Од мене не бега ни светлината!</translation>
    </message>
    <message numerus="yes">
        <source>Eat %n hunter(s)</source>
        <translation>
            <numerusform>Изедете %n ловец</numerusform>
            <numerusform>Изедете %n ловци</numerusform>
            <numerusform>Изедете %n ловци</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %n nipper(s)</source>
        <translation>
            <numerusform>Изедете %n гризач</numerusform>
            <numerusform>Изедете %n гризачи</numerusform>
            <numerusform>Изедете %n гризачи</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %n lurker(s)</source>
        <translation>
            <numerusform>Изедете %n ловец со мамка</numerusform>
            <numerusform>Изедете %n ловци со мамка</numerusform>
            <numerusform>Изедете %n ловци со мамка</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win within %n attack(s)</source>
        <translation>
            <numerusform>Дозволете најмногу %n напад</numerusform>
            <numerusform>Дозволете најмногу %n напади</numerusform>
            <numerusform>Дозволете најмногу %n напади</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bounce off at most %n time(s)</source>
        <translation>
            <numerusform>Одбијте се најмногу %n пат</numerusform>
            <numerusform>Одбијте се најмногу %n пати</numerusform>
            <numerusform>Одбијте се најмногу %n пати</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use a portal %n time(s)</source>
        <translation>
            <numerusform>Минете низ портал %n пат</numerusform>
            <numerusform>Минете низ портал %n пати</numerusform>
            <numerusform>Минете низ портал %n пати</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ride the current for %n second(s)</source>
        <translation>
            <numerusform>Пловете по струјата %n секунда</numerusform>
            <numerusform>Пловете по струјата %n секунди</numerusform>
            <numerusform>Пловете по струјата %n секунди</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hide in the weeds for %n second(s)</source>
        <translation>
            <numerusform>Кријте се меѓу алгите %n секунда</numerusform>
            <numerusform>Кријте се меѓу алгите %n секунди</numerusform>
            <numerusform>Кријте се меѓу алгите %n секунди</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spend at most %n second(s) in ink or mud</source>
        <translation>
            <numerusform>Најмногу %n секунда во мастило или кал</numerusform>
            <numerusform>Најмногу %n секунди во мастило или кал</numerusform>
            <numerusform>Најмногу %n секунди во мастило или кал</numerusform>
        </translation>
    </message>
    <message>
        <source>Far above a drop of water, something dark is swallowing the sun.</source>
        <translation>Високо над една капка вода нешто темно го голта сонцето.</translation>
    </message>
    <message>
        <source>The smallest of all sets out to save it. But first it has to grow.</source>
        <translation>Најмалото топче тргнува да го спаси. Но прво мора да порасне.</translation>
    </message>
    <message>
        <source>The drop falls into a pond, where everyone hides from the Pike.</source>
        <translation>Капката паѓа во бара, каде што сите се кријат од Штуката.</translation>
    </message>
    <message>
        <source>A stream leads to the sea. Only the Whale&apos;s spout reaches the sky.</source>
        <translation>Потокот води до морето. Само млазот на Китот стига до небото.</translation>
    </message>
    <message>
        <source>Up on the spout, to the stars! The Black Hole holds the last of the light.</source>
        <translation>Со млазот до ѕвездите! Црната дупка ја држи последната светлина.</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Еволуција</translation>
    </message>
    <message>
        <source>One long run from a drop to space</source>
        <translation>Долг пат од капка до вселената</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Арена</translation>
    </message>
    <message>
        <source>Against the computer; best of three</source>
        <translation>Против компјутерот; до две победи</translation>
    </message>
    <message>
        <source>Arena for two</source>
        <translation>Арена за двајца</translation>
    </message>
    <message>
        <source>Grow faster, and eat the other</source>
        <translation>Растете побрзо и изедете го противникот</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вие</translation>
    </message>
    <message>
        <source>gamepad</source>
        <translation>џојстик</translation>
    </message>
    <message>
        <source>%1, or the mouse</source>
        <translation>%1 или глувчето</translation>
    </message>
    <message>
        <source>Choose a mutation</source>
        <translation>Изберете мутација</translation>
    </message>
    <message>
        <source>The giant comes: %1 / %2</source>
        <translation>До џинот: %1 / %2</translation>
    </message>
    <message>
        <source>Next mutation: %1 / %2</source>
        <translation>До мутацијата: %1 / %2</translation>
    </message>
    <message>
        <source>A giant is coming!</source>
        <translation>Доаѓа џин!</translation>
    </message>
    <message>
        <source>Giants beaten</source>
        <translation>Победени џинови</translation>
    </message>
    <message>
        <source>Grow and mutate</source>
        <translation>Растете и менувајте се</translation>
    </message>
    <message>
        <source>Eat whatever has no spikes. Three times in each realm you choose a mutation. Some work better in pairs.</source>
        <translation>Јадете сѐ што нема боцки. Во секој свет трипати избирате мутација. Некои се подобри во пар.</translation>
    </message>
    <message>
        <source>Beat the giant</source>
        <translation>Победете го џинот</translation>
    </message>
    <message>
        <source>A giant guards the way out of each realm. Keep out of its red lanes, and bite where the yellow ring shows.</source>
        <translation>Излезот од секој свет го чува џин. Бегајте од црвените патеки и гризете каде што е жолтиот прстен.</translation>
    </message>
    <message>
        <source>From a drop to space</source>
        <translation>Од капка до вселената</translation>
    </message>
    <message>
        <source>Eat faster</source>
        <translation>Јадете побрзо</translation>
    </message>
    <message>
        <source>Every bite scores. More points in 60 seconds win a game, and two games win the match.</source>
        <translation>Секој залак носи поени. Кој ќе собере повеќе за 60 секунди, ја добива партијата. Се игра до две победи.</translation>
    </message>
    <message>
        <source>Eat the other</source>
        <translation>Изедете го противникот</translation>
    </message>
    <message>
        <source>The larger ball grows spikes, and gets 150 points for eating the smaller. But the smaller one is faster.</source>
        <translation>Поголемото топче добива боцки, а и 150 поени ако го изеде помалото. Но помалото е побрзо.</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>Фатете чекор</translation>
    </message>
    <message>
        <source>Golden food appears beside whoever is behind, and is worth the most.</source>
        <translation>Златната храна се појавува кај тој што заостанува и вреди најмногу.</translation>
    </message>
    <message>
        <source>Dodge, then bite the tip</source>
        <translation>Тргнете се, па гризнете го врвот</translation>
    </message>
    <message>
        <source>Lure it into a stone</source>
        <translation>Намамете ја кон камен</translation>
    </message>
    <message>
        <source>Lure it to the poison</source>
        <translation>Намамете го кон отровот</translation>
    </message>
    <message>
        <source>Snatch its stars</source>
        <translation>Грабајте ѝ ги ѕвездите</translation>
    </message>
    <message>
        <source>Bite the tail!</source>
        <translation>Гризнете ја опашката!</translation>
    </message>
    <message>
        <source>Gulp! +%1</source>
        <translation>Голт! +%1</translation>
    </message>
    <message>
        <source>Now you can eat these!</source>
        <translation>Сега и овие се за јадење!</translation>
    </message>
    <message>
        <source>Each new realm restores your lives, and what hunted you becomes crumbs. Every run is different.</source>
        <translation>Секој нов свет ви ги враќа животите, а старите ловци стануваат трошки. Секојпат е поинаку.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %n thing(s)</source>
        <translation>
            <numerusform>Изедете %n залак</numerusform>
            <numerusform>Изедете %n залаци</numerusform>
            <numerusform>Изедете %n залаци</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EatParts</name>
    <message>
        <source>Crumb</source>
        <translation>Трошка</translation>
    </message>
    <message>
        <source>Grazer</source>
        <translation>Мирно суштество</translation>
    </message>
    <message>
        <source>Shoal fish</source>
        <translation>Рипче од јато</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Ловец</translation>
    </message>
    <message>
        <source>Golden runaway</source>
        <translation>Златен бегалец</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>Суштество што се дели</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Полжав</translation>
    </message>
    <message>
        <source>Stinger</source>
        <translation>Отровно суштество</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>Малечко</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Charger</source>
        <translation>Риба што јуриша</translation>
    </message>
    <message>
        <source>Puffer</source>
        <translation>Риба-балон</translation>
    </message>
    <message>
        <source>Nipper</source>
        <translation>Гризач</translation>
    </message>
    <message>
        <source>Squid</source>
        <translation>Лигња</translation>
    </message>
    <message>
        <source>Lurker</source>
        <translation>Ловец со мамка</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Комета</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Суштество</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Карпа</translation>
    </message>
    <message>
        <source>Weed</source>
        <translation>Алги</translation>
    </message>
    <message>
        <source>Current to the right</source>
        <translation>Струја надесно</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Портал</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Почеток</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Излез</translation>
    </message>
    <message>
        <source>Pebble</source>
        <translation>Камче</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Кал</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Вител</translation>
    </message>
    <message>
        <source>Current to the left</source>
        <translation>Струја налево</translation>
    </message>
    <message>
        <source>Current up</source>
        <translation>Струја нагоре</translation>
    </message>
    <message>
        <source>Current down</source>
        <translation>Струја надолу</translation>
    </message>
    <message>
        <source>Grow to size %1</source>
        <translation>Пораснете до големина %1</translation>
    </message>
    <message>
        <source>Survive until the time is up</source>
        <translation>Издржете додека не истече времето</translation>
    </message>
    <message>
        <source>Swim to the exit</source>
        <translation>Допливајте до излезот</translation>
    </message>
    <message>
        <source>Lead the little one to the exit</source>
        <translation>Одведете го малечкото до излезот</translation>
    </message>
    <message>
        <source>Eat: %1 × %2</source>
        <extracomment>%1 is a creature&apos;s name, such as &quot;Snail&quot;, and %2 a number.</extracomment>
        <translation>Изедете: %1 × %2</translation>
    </message>
    <message>
        <source>Your size at the start</source>
        <translation>Вашата почетна големина</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Големина</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Суштества</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Places</source>
        <translation>Места</translation>
    </message>
    <message>
        <source>One folder up</source>
        <translation>Папка погоре</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Име на датотеката</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Зачувај</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Отвори</translation>
    </message>
    <message>
        <source>This folder cannot be opened.</source>
        <translation>Оваа папка не може да се отвори.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Нема таква папка.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Нема таква датотека.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Да се замени датотеката?</translation>
    </message>
    <message>
        <source>There is already a file named “%1”.</source>
        <translation>Веќе има датотека со име „%1“.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Замени</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>Задржи ги двете</translation>
    </message>
    <message>
        <source>Home folder</source>
        <translation>Домашна папка</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Работна површина</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Документи</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Преземања</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компјутер</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to Play</source>
        <translation>Како се игра?</translation>
    </message>
    <message>
        <source>Got It</source>
        <translation>Јасно</translation>
    </message>
    <message>
        <source>The Basics</source>
        <translation>Основи</translation>
    </message>
    <message>
        <source>How Petka Works</source>
        <translation>Како работи Петка</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Играчи</translation>
    </message>
    <message>
        <source>Press the face to add or switch players. Each has their own marks, language and aids.</source>
        <translation>Притиснете го ликот за да додадете или смените играч. Секој има свои оценки, јазик и помагала.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Оценки</translation>
    </message>
    <message>
        <source>Passing a stage earns a 3, and each extra goal one more. A lifebuoy means “with aids”.</source>
        <translation>Поминато ниво носи тројка, а секоја дополнителна цел ја крева оценката. Појасот за спасување значи „со помагала“.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Пренос</translation>
    </message>
    <message>
        <source>Export saves progress to one file. Import it on another computer.</source>
        <translation>Извезете го напредокот во една датотека, па увезете ја на друг компјутер.</translation>
    </message>
    <message>
        <source>Progress is kept in this folder:</source>
        <translation>Напредокот се чува во оваа папка:</translation>
    </message>
    <message>
        <source>Open the Folder</source>
        <translation>Отвори ја папката</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Помош</translation>
    </message>
    <message>
        <source>The Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>The computer is playing</source>
        <translation>Игра компјутерот</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Извези…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Увези…</translation>
    </message>
</context>
<context>
    <name>Hive</name>
    <message>
        <source>Fill the comb</source>
        <translation>Наполнете го саќето</translation>
    </message>
    <message>
        <source>Click or drag a bee onto an empty cell. Honey runs along its arrows, as far as an edge, a hole or another bee.</source>
        <translation>Ставете пчела во празна ќелија со клик или влечење. Медот тече по нејзините стрелки до раб, дупка или друга пчела.</translation>
    </message>
    <message>
        <source>Mind the order</source>
        <translation>Редоследот е важен</translation>
    </message>
    <message>
        <source>No bee lands on honey, so a bee that stands in another&apos;s path has to go first. Click a bee to move it; a right click sends it back.</source>
        <translation>Пчелата не слетува на мед, па онаа што ѝ стои на патот на друга се става прва. Со клик ја преместувате, а со десен клик ја враќате.</translation>
    </message>
    <message>
        <source>With the keyboard</source>
        <translation>Со тастатура</translation>
    </message>
    <message>
        <source>The Hive</source>
        <translation>Кошница</translation>
    </message>
    <message>
        <source>Place the bees so that honey fills every cell.</source>
        <translation>Наредете ги пчелите така што сите ќелии ќе се наполнат со мед.</translation>
    </message>
    <message>
        <source>Based on The Hive by Aleksandar Arsovski and Aleksandra Lazovska, itself inspired by Sporos.</source>
        <translation>Според играта „The Hive“ од Александар Арсовски и Александра Лазовска, инспирирана од Sporos.</translation>
    </message>
    <message>
        <source>Take or drop</source>
        <translation>Земи/стави</translation>
    </message>
    <message>
        <source>Next bee</source>
        <translation>Следна пчела</translation>
    </message>
    <message>
        <source>Send back</source>
        <translation>Врати пчела</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Совет</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Одново</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Поништи потег</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повтори потег</translation>
    </message>
    <message>
        <source>Congratulations, you passed all levels!</source>
        <translation>Честитки, ги поминавте сите нивоа!</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Затвори</translation>
    </message>
    <message>
        <source>Reset progress?</source>
        <translation>Да се избрише напредокот?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Откажи</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Избриши</translation>
    </message>
    <message>
        <source>LEVELS</source>
        <translation>НИВОА</translation>
    </message>
    <message>
        <source>RESTART</source>
        <translation>ОДНОВО</translation>
    </message>
    <message>
        <source>Level %1 passed!</source>
        <translation>Нивото %1 е поминато!</translation>
    </message>
    <message>
        <source>Drop each bee on an empty cell. Honey runs along its arrows; fill the whole comb.</source>
        <translation>Ставете ја секоја пчела во празна ќелија. Медот тече по стрелките; наполнете го целото саќе.</translation>
    </message>
    <message>
        <source>Honey never crosses a gap. Click a bee to move it, or right-click to send it back.</source>
        <translation>Медот не прескокнува дупки. Со клик ја преместувате пчелата, а со десен клик ја враќате.</translation>
    </message>
    <message>
        <source>Start from a cell at the rim: which bee could reach it, and from where?</source>
        <translation>Почнете од ќелија на работ: која пчела може да стигне до неа и од каде?</translation>
    </message>
    <message>
        <source>No bee lands on honey. Place first the bee that stands in another&apos;s path.</source>
        <translation>Пчелата не слетува на мед. Прво ставете ја онаа што ѝ стои на патот на друга.</translation>
    </message>
    <message>
        <source>Honey stops at a bee that is already there.</source>
        <translation>Медот застанува пред пчела што е веќе поставена.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Ниво %1</translation>
    </message>
    <message>
        <source>Hint in %1</source>
        <extracomment>%1 is the time left until the next hint, such as 0:30.</extracomment>
        <translation>Совет за %1</translation>
    </message>
    <message>
        <source>Hint ready</source>
        <translation>Советот е подготвен</translation>
    </message>
    <message>
        <source>BACK</source>
        <translation>НАЗАД</translation>
    </message>
    <message>
        <source>A star marks a level solved without a hint.</source>
        <translation>Со ѕвезда се означени нивоата решени без совет.</translation>
    </message>
    <message>
        <source>Select Level</source>
        <translation>Изберете ниво</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>ИГРАЈ</translation>
    </message>
    <message>
        <source>Highest levels without a hint</source>
        <translation>Највисоки нивоа без совет</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Уредувач</translation>
    </message>
    <message>
        <source>Click or drag to add and erase cells. Click a bee in the top row to remove it.</source>
        <translation>Кликнете или влечете за да додавате и бришете ќелии. Пчелата од горниот ред се вади со клик.</translation>
    </message>
    <message>
        <source>Add a bee:</source>
        <translation>Додајте пчела:</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Пробај</translation>
    </message>
    <message>
        <source>Copy as Text</source>
        <translation>Копирај како текст</translation>
    </message>
    <message>
        <source>Clear All</source>
        <translation>Избриши сѐ</translation>
    </message>
    <message>
        <source>Add this bee (key %1)</source>
        <translation>Додај ја оваа пчела (тастер %1)</translation>
    </message>
    <message>
        <source>Paint some cells</source>
        <translation>Нацртајте ќелии</translation>
    </message>
    <message>
        <source>Now add bees</source>
        <translation>Сега додајте пчели</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Се брои…</translation>
    </message>
    <message>
        <source>Too hard to count</source>
        <translation>Претешко за броење</translation>
    </message>
    <message numerus="yes">
        <source>At least %n solution(s)</source>
        <translation>
            <numerusform>Најмалку %n решение</numerusform>
            <numerusform>Најмалку %n решенија</numerusform>
            <numerusform>Најмалку %n решенија</numerusform>
        </translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Нема решение</translation>
    </message>
    <message>
        <source>Exactly one solution</source>
        <translation>Точно едно решение</translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%n решение</numerusform>
            <numerusform>%n решенија</numerusform>
            <numerusform>%n решенија</numerusform>
        </translation>
    </message>
    <message>
        <source>More Puzzles</source>
        <translation>Уште загатки</translation>
    </message>
    <message>
        <source>Fresh and daily</source>
        <translation>Нови и дневни</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Споделување</translation>
    </message>
    <message>
        <source>A level is plain text. Ctrl+C copies it and Ctrl+V pastes one. Save and open files from the Level menu, or drop a file on the window.</source>
        <translation>Нивото е обичен текст: Ctrl+C го копира, а Ctrl+V го лепи. Датотеките се зачувуваат и се отвораат од менито „Ниво“, а може и да ги довлечете во прозорецот.</translation>
    </message>
    <message numerus="yes">
        <source>%n bee(s)</source>
        <translation>
            <numerusform>%n пчела</numerusform>
            <numerusform>%n пчели</numerusform>
            <numerusform>%n пчели</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>Easy, Medium and Hard also stand before the word &quot;puzzle&quot;, and take its gender.</extracomment>
        <translation>Лесна</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средна</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Тешка</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Дневна загатка</translation>
    </message>
    <message>
        <source>The same for everyone today</source>
        <translation>Денес е иста за сите</translation>
    </message>
    <message>
        <source>New Puzzle</source>
        <translation>Нова загатка</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Следна загатка</translation>
    </message>
    <message>
        <source>Back to the Editor</source>
        <translation>Назад во уредувачот</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Ниво</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>&amp;Копирај како текст</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Залепи</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Отвори…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>За&amp;чувај како…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Зачувано</translation>
    </message>
    <message>
        <source>Open in the &amp;Editor</source>
        <translation>Отвори во &amp;уредувачот</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Копирано</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>ПОНАТАМУ</translation>
    </message>
    <message>
        <source>Puzzle of %1</source>
        <translation>Загатка за %1</translation>
    </message>
    <message>
        <source>Your level</source>
        <translation>Вашето ниво</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Ниво %1 од %2</translation>
    </message>
    <message>
        <source>Shared level</source>
        <translation>Споделено ниво</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Се прави загатка…</translation>
    </message>
    <message>
        <source>Checking the level…</source>
        <translation>Се проверува нивото…</translation>
    </message>
    <message>
        <source>The level cannot be opened</source>
        <translation>Нивото не може да се отвори</translation>
    </message>
    <message>
        <source>It has no solution: its bees cannot fill its comb.</source>
        <translation>Нема решение: со овие пчели саќето не може да се наполни.</translation>
    </message>
    <message>
        <source>No solution was found in a million tries, which is the limit.</source>
        <translation>Не е најдено решение ни по милион обиди, па пребарувањето е прекинато.</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Следно ниво</translation>
    </message>
    <message>
        <source>There is no level here.</source>
        <translation>Тука нема ниво.</translation>
    </message>
    <message>
        <source>Format “%1” is not known to this version of Petka.</source>
        <translation>Оваа верзија на Петка не го познава форматот „%1“.</translation>
    </message>
    <message>
        <source>A level has to start with a line such as “bees: -/ -”.</source>
        <translation>Нивото мора да почне со ред како „bees: -/ -“.</translation>
    </message>
    <message>
        <source>No bees are listed.</source>
        <translation>Не е наведена ниту една пчела.</translation>
    </message>
    <message>
        <source>Too many bees: the limit is %1.</source>
        <translation>Премногу пчели: дозволени се најмногу %1.</translation>
    </message>
    <message>
        <source>“%1” is not a direction. A bee is written with - \ and /.</source>
        <translation>„%1“ не е правец. Пчелата се запишува со знаците - \ и /.</translation>
    </message>
    <message>
        <source>A bee has “%1” twice. Put a space between two bees.</source>
        <translation>Кај една пчела „%1“ стои двапати. Одделете ги пчелите со празно место.</translation>
    </message>
    <message>
        <source>Too many cells in a row: the limit is %1.</source>
        <translation>Премногу ќелии во редот: дозволени се најмногу %1.</translation>
    </message>
    <message>
        <source>Too many rows: the limit is %1.</source>
        <translation>Премногу редови: дозволени се најмногу %1.</translation>
    </message>
    <message>
        <source>This level has no cells.</source>
        <translation>Ова ниво нема ќелии.</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>Зачувување ниво</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>Отворање ниво</translation>
    </message>
    <message>
        <source>“%1” is not a file that can be read.</source>
        <translation>Датотеката „%1“ не може да се прочита.</translation>
    </message>
    <message>
        <source>It is larger than 1 MB, which is the limit.</source>
        <translation>Ја надминува границата од 1 МБ.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ред %1: %2</translation>
    </message>
    <message>
        <source>The level was not saved</source>
        <translation>Нивото не е зачувано</translation>
    </message>
    <message>
        <source>“%1” cannot be written. The folder may be missing or read-only, or the disk full.</source>
        <translation>„%1“ не може да се запише. Можеби папката не постои или е само за читање, или пак дискот е полн.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle is solved.</source>
        <translation>Денешната загатка е решена.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle is waiting.</source>
        <translation>Денешната загатка ве чека.</translation>
    </message>
    <message numerus="yes">
        <source>Your streak: %n day(s).</source>
        <translation>
            <numerusform>Вашата низа: %n ден.</numerusform>
            <numerusform>Вашата низа: %n дена.</numerusform>
            <numerusform>Вашата низа: %n дена.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Совети</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Време</translation>
    </message>
    <message>
        <source>Day streak</source>
        <translation>Денови по ред</translation>
    </message>
    <message>
        <source>Only a time without hints goes into the records.</source>
        <translation>Во рекордите влегува само време без совети.</translation>
    </message>
    <message>
        <source>There is a new one tomorrow.</source>
        <translation>Утре ве чека нова.</translation>
    </message>
    <message>
        <source>The comb is full.</source>
        <translation>Саќето е полно.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
    <message>
        <source>Give Up</source>
        <extracomment>Discards the moves. It stands beside Cancel, so it needs another verb.</extracomment>
        <translation>Напушти</translation>
    </message>
    <message>
        <source>Replace your draft?</source>
        <translation>Да се замени нацртот?</translation>
    </message>
    <message>
        <source>The editor holds a level of yours. Undo brings it back only until you quit.</source>
        <translation>Во уредувачот има ваше ниво. Ќе може да го вратите со „Поништи“, но само додека Петка е отворена.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Замени</translation>
    </message>
    <message>
        <source>%1 puzzle</source>
        <extracomment>%1 is Easy, Medium or Hard, which have to agree with the word for &quot;puzzle&quot;.</extracomment>
        <translation>%1 загатка</translation>
    </message>
    <message>
        <source>my level</source>
        <translation>мое ниво</translation>
    </message>
    <message>
        <source>Only the first solution of the day counts.</source>
        <translation>Се брои само првото решавање во денот.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Пони&amp;шти потег</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>По&amp;втори потег</translation>
    </message>
    <message>
        <source>Re&amp;start</source>
        <translation>&amp;Одново</translation>
    </message>
    <message>
        <source>Reset Pro&amp;gress…</source>
        <translation>&amp;Избриши го напредокот…</translation>
    </message>
    <message>
        <source>Abandon the puzzle you started?</source>
        <translation>Да се напушти започнатата загатка?</translation>
    </message>
    <message>
        <source>Your moves in “%1” will be lost.</source>
        <translation>„%1“: направените потези ќе се изгубат.</translation>
    </message>
    <message>
        <source>You are at “%1”. Your place in that file will be lost.</source>
        <translation>Стигнавте до „%1“. Нема да може да продолжите од тоа место во датотеката.</translation>
    </message>
    <message>
        <source>The file is not in UTF-8. Save it with the encoding UTF-8, and open it again.</source>
        <translation>Датотеката не е во UTF-8. Зачувајте ја со кодирање UTF-8 и отворете ја повторно.</translation>
    </message>
    <message>
        <source>The Honey Trail</source>
        <translation>Медениот пат</translation>
    </message>
    <message>
        <source>A hundred levels, from the meadow to the mountain</source>
        <translation>Сто нивоа, од ливадата до планината</translation>
    </message>
    <message>
        <source>The Meadow</source>
        <translation>Ливадата</translation>
    </message>
    <message>
        <source>The Orchard</source>
        <translation>Овоштарникот</translation>
    </message>
    <message>
        <source>The Sunflower Field</source>
        <translation>Полето со сончогледи</translation>
    </message>
    <message>
        <source>The Vineyard</source>
        <translation>Лозјето</translation>
    </message>
    <message>
        <source>The Mountain</source>
        <translation>Планината</translation>
    </message>
    <message numerus="yes">
        <source>Fill the comb with %n bee(s)</source>
        <translation>
            <numerusform>Наполнете го саќето: имате %n пчела</numerusform>
            <numerusform>Наполнете го саќето: имате %n пчели</numerusform>
            <numerusform>Наполнете го саќето: имате %n пчели</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve it without a hint to get a 5</source>
        <translation>За петка решете без совет</translation>
    </message>
    <message>
        <source>Combs filled</source>
        <translation>Наполнети саќа</translation>
    </message>
    <message>
        <source>Easy, medium or hard, as many as you like</source>
        <translation>Лесни, средни или тешки, колку што сакате</translation>
    </message>
    <message>
        <source>Make a level of your own, and share it</source>
        <translation>Направете свое ниво и споделете го</translation>
    </message>
    <message>
        <source>The Bees&apos; Year</source>
        <translation>Пчелна година</translation>
    </message>
    <message>
        <source>You have seen the bees through the whole year!</source>
        <translation>Поминавте цела година со пчелите!</translation>
    </message>
    <message>
        <source>Opens once level %1 is passed</source>
        <translation>Се отвора кога ќе го поминете нивото %1</translation>
    </message>
    <message>
        <source>Winter: Capped Cells</source>
        <translation>Зима: затворени ќелии</translation>
    </message>
    <message>
        <source>The Thaw: Chutes</source>
        <translation>Снегот се топи: олуци</translation>
    </message>
    <message>
        <source>Spring: Larvae</source>
        <translation>Пролет: ларви</translation>
    </message>
    <message>
        <source>Summer: Flowers</source>
        <translation>Лето: цветови</translation>
    </message>
    <message>
        <source>Autumn: All Together</source>
        <translation>Есен: сѐ заедно</translation>
    </message>
    <message>
        <source>The Bees&apos; Year without a hint</source>
        <translation>Пчелна година без совет</translation>
    </message>
    <message>
        <source>Pencil mark</source>
        <translation>Ознака со молив</translation>
    </message>
    <message>
        <source>The arrows choose a cell, and the digits a bee. Ctrl+Z undoes a move. A right click also makes a pencil mark.</source>
        <translation>Со стрелките се избира ќелија, а со цифрите пчела. Ctrl+Z поништува потег. Ознака се става и со десен клик.</translation>
    </message>
    <message>
        <source>Each has exactly one solution. The daily puzzle is the same for everyone, and gets harder through the week; solve it every day to build a streak. Times without a hint go into the records.</source>
        <translation>Секоја има точно едно решение. Дневната загатка е иста за сите и е сѐ потешка кон крајот на неделата; решавајте ја секој ден за да направите низа. Времињата без совет влегуваат во рекордите.</translation>
    </message>
    <message>
        <source>Capped cell</source>
        <translation>Затворена ќелија</translation>
    </message>
    <message>
        <source>Honey runs through it, and has to fill it. No bee lands on it, or on any special cell.</source>
        <translation>Медот тече низ неа и мора да ја наполни. Пчелата не слетува ниту на неа, ниту на друга посебна ќелија.</translation>
    </message>
    <message>
        <source>Chute</source>
        <translation>Олук</translation>
    </message>
    <message>
        <source>Honey that enters from any side leaves by its arrow. It has to be filled too.</source>
        <translation>Од која страна и да влезе, медот излегува по стрелката. И олукот мора да се наполни.</translation>
    </message>
    <message>
        <source>Larva</source>
        <translation>Ларва</translation>
    </message>
    <message>
        <source>It has to stay dry. A bee that is placed first can shield it from the others&apos; honey.</source>
        <translation>Мора да остане сува. Пчелата што е ставена прва може да ја заштити од медот на другите.</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Honey that reaches it runs on in all six directions. It has to be filled too.</source>
        <translation>Медот што ќе стигне до него тече понатаму во сите шест насоки. И цветот мора да се наполни.</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Календар</translation>
    </message>
    <message>
        <source>&amp;Erase Pencil Marks</source>
        <translation>Избриши ги о&amp;знаките</translation>
    </message>
    <message>
        <source>The first hundred levels, one after another</source>
        <translation>Првите сто нивоа, едно по друго</translation>
    </message>
    <message>
        <source>With special cells</source>
        <translation>Со посебни ќелии</translation>
    </message>
    <message>
        <source>“%1” is neither a cell (o), a hole (.) nor a special cell (x ! * 1-6).</source>
        <translation>„%1“ не е ниту ќелија (o), ниту дупка (.), ниту посебна ќелија (x ! * 1-6).</translation>
    </message>
    <message>
        <source>“%1” may be a row or not. End it with a hole (.) if it is, or start it with # if not.</source>
        <translation>Не е јасно дали „%1“ е ред од саќето. Ако е, додајте дупка (.) на крајот; ако не е, ставете # на почетокот.</translation>
    </message>
    <message>
        <source>A past day&apos;s puzzle does not count for the streak.</source>
        <translation>Загатката од изминат ден не се брои во низата.</translation>
    </message>
    <message>
        <source>Only this bee, from here, reaches the ringed cell.</source>
        <translation>Само оваа пчела, и само одовде, стигнува до заокружената ќелија.</translation>
    </message>
    <message>
        <source>The ringed cell needs honey. With another bee, or from a red dot, too many cells would be left for the other bees.</source>
        <translation>На заокружената ќелија ѝ треба мед. Ако земете друга пчела или ја ставите оваа на црвена точка, за другите пчели би останале премногу ќелии.</translation>
    </message>
    <message>
        <source>You put the right bee on the ringed cell, but too early: this bee stands in its path, and goes first.</source>
        <translation>На заокружената ќелија ја ставивте вистинската пчела, но прерано: оваа ѝ стои на патот, па оди прва.</translation>
    </message>
    <message>
        <source>One bee is left to place. It has to reach the ringed cell, and all other empty ones.</source>
        <translation>Остана уште една пчела. Мора да стигне до заокружената ќелија и до сите други празни.</translation>
    </message>
    <message>
        <source>Right-click a cell to pencil a note on it. Point at a bee to see its own honey.</source>
        <translation>Со десен клик ставате ознака на ќелија. Задржете го курсорот врз пчела за да го видите нејзиниот мед.</translation>
    </message>
    <message>
        <source>No bee lands on a capped cell. Honey runs through it, and has to fill it too.</source>
        <translation>Пчелата не слетува на затворена ќелија, онаа со решетка. Медот тече низ неа. И таа мора да се наполни.</translation>
    </message>
    <message>
        <source>A capped cell gets its honey from afar. Start there: from where can it come?</source>
        <translation>Затворената ќелија добива мед оддалеку. Почнете од неа: од каде може да дојде?</translation>
    </message>
    <message>
        <source>When the best place is capped, look for the next best. The order still matters.</source>
        <translation>Кога најдоброто место е затворено, побарајте друго. Редоследот и натаму е важен.</translation>
    </message>
    <message>
        <source>Honey can run from chute to chute. Follow the arrows back to where it has to start.</source>
        <translation>Медот може да тече од олук во олук. Следете ги стрелките наназад за да видите каде мора да почне.</translation>
    </message>
    <message>
        <source>Honey from a chute covers cells too. A bee that stands in its path goes first.</source>
        <translation>И медот од олук полни ќелии. Пчелата што му стои на патот оди прва.</translation>
    </message>
    <message>
        <source>A larva has to stay dry. No bee lands where its honey would reach one.</source>
        <translation>Ларвата мора да остане сува. Пчелата не слетува таму од каде што нејзиниот мед би стигнал до ларва.</translation>
    </message>
    <message>
        <source>Look along the lines that lead to a larva: a bee with an arrow that way cannot stand there.</source>
        <translation>Погледнете ги линиите што водат до ларва: таму не може да стои пчела со стрелка кон неа.</translation>
    </message>
    <message>
        <source>A bee can shield a larva. Place it first, and the other&apos;s honey stops at it.</source>
        <translation>Пчелата може да ја заштити ларвата. Ставете ја пчелата прва, па туѓиот мед ќе застане кај неа.</translation>
    </message>
    <message>
        <source>One flower can feed another. First see which cells the flowers will not fill.</source>
        <translation>Еден цвет може да прати мед до друг. Прво видете кои ќелии нема да ги наполнат цветовите.</translation>
    </message>
    <message>
        <source>A flower&apos;s honey covers many cells. A bee that stands in its path goes first.</source>
        <translation>Медот од цвет полни многу ќелии. Пчелата што му стои на патот оди прва.</translation>
    </message>
    <message>
        <source>Now the cells work together. A chute can lead honey to a flower.</source>
        <translation>Сега ќелиите работат заедно. Олукот може да го одведе медот до цвет.</translation>
    </message>
    <message>
        <source>A chute can turn honey away from a larva.</source>
        <translation>Олукот може да го пренасочи медот подалеку од ларвата.</translation>
    </message>
    <message>
        <source>A flower sends honey toward a larva too. Shield the larva before you feed the flower.</source>
        <translation>Цветот праќа мед и кон ларвата. Заштитете ја пред да пуштите мед до цветот.</translation>
    </message>
    <message>
        <source>From there the honey would reach a larva.</source>
        <translation>Оттаму медот би стигнал до ларва.</translation>
    </message>
    <message>
        <source>A bee lands only on an empty cell.</source>
        <translation>Пчелата слетува само на празна ќелија.</translation>
    </message>
    <message>
        <source>No bee lands on a special cell.</source>
        <translation>Пчелата не слетува на посебна ќелија.</translation>
    </message>
    <message>
        <source>Plain cell</source>
        <translation>Обична ќелија</translation>
    </message>
    <message>
        <source>Capped cell: takes honey, but no bee</source>
        <translation>Затворена ќелија: за мед, но не за пчела</translation>
    </message>
    <message>
        <source>Chute: turns honey along its arrow</source>
        <translation>Олук: го насочува медот по стрелката</translation>
    </message>
    <message>
        <source>Larva: has to stay dry</source>
        <translation>Ларва: мора да остане сува</translation>
    </message>
    <message>
        <source>Flower: sends honey all six ways</source>
        <translation>Цвет: праќа мед на сите шест страни</translation>
    </message>
    <message>
        <source>special cells</source>
        <translation>посебни ќелии</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>решена</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>започната</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Претходен месец</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Следен месец</translation>
    </message>
    <message>
        <source>Suggest Bees</source>
        <translation>Предложи пчели</translation>
    </message>
    <message>
        <source>Leave One Solution</source>
        <translation>Остави едно решение</translation>
    </message>
    <message>
        <source>Looking for bees…</source>
        <translation>Се бараат пчели…</translation>
    </message>
    <message>
        <source>These bees can fill the comb. Ask again for others, or Undo.</source>
        <translation>Овие пчели можат да го наполнат саќето. За други пчели притиснете повторно или поништете.</translation>
    </message>
    <message>
        <source>No bees were found that fill this comb. Try a smaller or rounder one.</source>
        <translation>Не се најдоа пчели што можат да го наполнат ова саќе. Пробајте со помало или позаоблено.</translation>
    </message>
    <message>
        <source>Changing the comb…</source>
        <translation>Саќето се менува…</translation>
    </message>
    <message>
        <source>The comb was changed so that one solution is left. Undo brings yours back.</source>
        <translation>Саќето е изменето така што остана едно решение. Со „Поништи“ ќе го вратите претходното.</translation>
    </message>
    <message>
        <source>Click it again to turn it, or right-click to erase it.</source>
        <translation>Кликнете пак за да го свртите олукот; десен клик го брише.</translation>
    </message>
    <message>
        <source>Mirror drawing</source>
        <translation>Цртање во огледало</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Уреди</translation>
    </message>
    <message>
        <source>No small change was found that leaves one solution. Try again, with fewer bees, or without the mirror.</source>
        <translation>Не е најдена мала измена што остава едно решение. Пробајте повторно, со помалку пчели или без огледалото.</translation>
    </message>
    <message>
        <source>A hundred more levels, with four new kinds of cell</source>
        <translation>Уште сто нивоа, со четири нови видови ќелии</translation>
    </message>
    <message>
        <source>Honey can come to the ringed cell only from here or from a red dot. From a dot, or with another bee, the rest cannot be filled.</source>
        <translation>До заокружената ќелија мед може да стигне само одовде или од црвена точка. Ако ја ставите пчелата на точка или земете друга, остатокот не може да се наполни.</translation>
    </message>
    <message>
        <source>There are few ways to fill the ringed cell, and this one leads to a full comb.</source>
        <translation>Заокружената ќелија може да се наполни само на неколку начини, а овој води до полно саќе.</translation>
    </message>
    <message>
        <source>Honey that enters a chute from any side leaves by its arrow. The chute has to be filled too.</source>
        <translation>Од која страна и да влезе во олук, медот излегува по неговата стрелка. И олукот мора да се наполни.</translation>
    </message>
    <message>
        <source>Honey that reaches a flower runs on from it in all six directions. The flower has to be filled too.</source>
        <translation>Медот што ќе стигне до цвет тече од него во сите шест насоки. И цветот мора да се наполни.</translation>
    </message>
    <message numerus="yes">
        <source>%n bee(s) went back to the tray.</source>
        <translation>
            <numerusform>%n пчела се врати горе.</numerusform>
            <numerusform>%n пчели се вратија горе.</numerusform>
            <numerusform>%n пчели се вратија горе.</numerusform>
        </translation>
    </message>
    <message>
        <source>Honey has reached a larva. Shield it again, or move the bee that wets it.</source>
        <translation>Медот стигна до ларва. Заштитете ја повторно или преместете ја пчелата чиј мед стига до неа.</translation>
    </message>
    <message>
        <source>solved on the day</source>
        <translation>решена истиот ден</translation>
    </message>
    <message>
        <source>A flower beside a larva, or a chute that points at one, always wets it.</source>
        <translation>Цветот до ларва или олукот свртен кон неа секогаш ќе ја полее со мед.</translation>
    </message>
    <message>
        <source>Click it again for a plain cell.</source>
        <translation>Кликнете пак за обична ќелија.</translation>
    </message>
    <message>
        <source>The ringed cell can be filled only from here. With another bee here, the rest cannot be filled.</source>
        <translation>Заокружената ќелија може да се наполни само одовде. Ако тука ставите друга пчела, остатокот не може да се наполни.</translation>
    </message>
    <message>
        <source>Your marks will be erased, and the levels locked again. For 30 days, Restore can bring them back.</source>
        <translation>Вашите оценки ќе се избришат, а нивоата повторно ќе се заклучат. Може да ги вратите од копија во следните 30 дена.</translation>
    </message>
    <message>
        <source>You have seen this puzzle before, so your time sets no record.</source>
        <translation>Оваа загатка веќе сте ја виделе, па времето не влегува во рекордите.</translation>
    </message>
    <message>
        <source>There are words before “bees:”. Put them on a line of their own.</source>
        <translation>Пред „bees:“ има други зборови. Ставете ги во посебен ред.</translation>
    </message>
    <message>
        <source>A new day has begun, and it has a new puzzle.</source>
        <translation>Почна нов ден, а со него и нова загатка.</translation>
    </message>
    <message>
        <source>The last bee does not go on a red dot. Its honey has to reach the ringed cell, and all other empty ones.</source>
        <translation>Последната пчела не оди на црвената точка. Нејзиниот мед мора да стигне до заокружената ќелија и до сите други празни.</translation>
    </message>
    <message>
        <source>Nobody has a record for this day.</source>
        <translation>За овој ден нема рекорди.</translation>
    </message>
    <message>
        <source>Choose a cell</source>
        <translation>Избери ќелија</translation>
    </message>
    <message>
        <source>Screen reader</source>
        <extracomment>A key that makes a screen reader describe the whole board.</extracomment>
        <translation>Читач на екран</translation>
    </message>
    <message>
        <source>Show the solution?</source>
        <translation>Да се покаже решението?</translation>
    </message>
    <message>
        <source>It counts as a hint. Your own moves are kept.</source>
        <translation>Тоа се смета за совет. Вашите потези остануваат.</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished puzzle(s)</source>
        <translation>
            <numerusform>%n недовршена загатка</numerusform>
            <numerusform>%n недовршени загатки</numerusform>
            <numerusform>%n недовршени загатки</numerusform>
        </translation>
    </message>
    <message>
        <source>The bee did not land.</source>
        <translation>Пчелата не слета.</translation>
    </message>
    <message>
        <source>The arrows choose a cell. %1 takes the next bee, %2 drops it, %3 sends it back, and %4 reads the whole board. Neighbours in a row are two columns apart, and a diagonal step is one row and one column.</source>
        <extracomment>For a screen reader. %1 to %4 are keys.</extracomment>
        <translation>Со стрелките се избира ќелија. %1 ја зема следната пчела, %2 ја става, %3 ја враќа, а %4 го чита целото саќе. Соседните ќелии во еден ред се на две колони една од друга, а чекор по дијагонала е еден ред и една колона.</translation>
    </message>
    <message>
        <source>Move undone.</source>
        <translation>Потегот е поништен.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Нема што да се поништи.</translation>
    </message>
    <message>
        <source>Move redone.</source>
        <translation>Потегот е повторен.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Нема што да се повтори.</translation>
    </message>
    <message>
        <source>Level restarted.</source>
        <translation>Нивото почнува одново.</translation>
    </message>
    <message>
        <source>Pencil marks erased.</source>
        <translation>Ознаките се избришани.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Совет: %1</translation>
    </message>
    <message>
        <source>Watch where each bee goes, and in which order. This counts as a hint.</source>
        <translation>Гледајте каде слетуваат пчелите и по кој редослед. Ова се смета за совет.</translation>
    </message>
    <message>
        <source>The edge of the comb.</source>
        <translation>Раб на саќето.</translation>
    </message>
    <message>
        <source>Bee %1 went back to the tray.</source>
        <translation>Пчелата %1 се врати горе.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>ред %1, колона %2</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>The six directions in which honey runs, as a screen reader says them.</extracomment>
        <translation>десно</translation>
    </message>
    <message>
        <source>down-right</source>
        <translation>долу десно</translation>
    </message>
    <message>
        <source>down-left</source>
        <translation>долу лево</translation>
    </message>
    <message>
        <source>left</source>
        <translation>лево</translation>
    </message>
    <message>
        <source>up-left</source>
        <translation>горе лево</translation>
    </message>
    <message>
        <source>up-right</source>
        <translation>горе десно</translation>
    </message>
    <message>
        <source>bee %1 (%2)</source>
        <extracomment>%2 lists the directions of the bee&apos;s arrows.</extracomment>
        <translation>пчела %1 (%2)</translation>
    </message>
    <message>
        <source>all six directions</source>
        <translation>сите шест насоки</translation>
    </message>
    <message>
        <source>pointing %1</source>
        <translation>стрелка %1</translation>
    </message>
    <message>
        <source>wet</source>
        <extracomment>Wet and dry are said of a larva.</extracomment>
        <translation>мокра</translation>
    </message>
    <message>
        <source>dry</source>
        <translation>сува</translation>
    </message>
    <message>
        <source>honey</source>
        <extracomment>Said of a cell of any kind.</extracomment>
        <translation>мед</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>празно</translation>
    </message>
    <message>
        <source>Row %1, empty columns: %2.</source>
        <extracomment>%2 is a list of numbers.</extracomment>
        <translation>Ред %1, празни колони: %2.</translation>
    </message>
    <message>
        <source>marked with a cross</source>
        <translation>означено со крстче</translation>
    </message>
    <message>
        <source>marked with a ring</source>
        <translation>означено со крукче</translation>
    </message>
    <message>
        <source>In hand: %1.</source>
        <translation>Во рака: %1.</translation>
    </message>
    <message numerus="yes">
        <source>A drop here fills %n cell(s)</source>
        <translation>
            <numerusform>Оттука ќе наполни %n ќелија</numerusform>
            <numerusform>Оттука ќе наполни %n ќелии</numerusform>
            <numerusform>Оттука ќе наполни %n ќелии</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 past a chute or a flower</source>
        <extracomment>%1 is a number of cells.</extracomment>
        <translation>%1 зад олук или цвет</translation>
    </message>
    <message>
        <source>this one</source>
        <extracomment>The first in a list of the cells that a drop would fill.</extracomment>
        <translation>оваа</translation>
    </message>
    <message>
        <source>Bee %1 landed: %2.</source>
        <extracomment>%2 is a row and a column.</extracomment>
        <translation>Пчелата %1 слета: %2.</translation>
    </message>
    <message>
        <source>Cells left to fill: %1. Bees left: %2.</source>
        <translation>Ненаполнети ќелии: %1. Преостанати пчели: %2.</translation>
    </message>
    <message>
        <source>The ringed cell: %1.</source>
        <translation>Заокружената ќелија: %1.</translation>
    </message>
    <message>
        <source>Red dots: %1.</source>
        <translation>Црвени точки: %1.</translation>
    </message>
    <message>
        <source>Not placed: %1.</source>
        <translation>Не е ставена: %1.</translation>
    </message>
    <message>
        <source>Bees placed: %1 of %2</source>
        <translation>Ставени пчели: %1 од %2</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Низа</translation>
    </message>
    <message>
        <source>A dead end: the crossed cells stay dry</source>
        <translation>Ќор-сокак: прецртаните ќелии остануваат суви</translation>
    </message>
    <message>
        <source>The queen&apos;s honey jar is empty, and winter will not wait.</source>
        <translation>Матицата нема мед во теглата, а зимата не чека.</translation>
    </message>
    <message>
        <source>So the bees set out. The first stop is the meadow.</source>
        <translation>И така пчелите тргнаа на пат. Прва станица: ливадата.</translation>
    </message>
    <message>
        <source>The first honey is in the jar. And now the orchard is in bloom!</source>
        <translation>Првиот мед е во теглата. А сега расцути и овоштарникот!</translation>
    </message>
    <message>
        <source>Beyond the orchard grow flowers as big as the sun.</source>
        <translation>Зад овоштарникот растат цветови големи колку сонцето.</translation>
    </message>
    <message>
        <source>The jar is over half full. Evening falls on the vineyard.</source>
        <translation>Веќе има повеќе од половина тегла. Над лозјето се спушта вечер.</translation>
    </message>
    <message>
        <source>The last drops are the sweetest: they wait high on the mountain.</source>
        <translation>Последните капки се најслатки: чекаат високо на планината.</translation>
    </message>
    <message>
        <source>Snow! The bees cap their cells to keep the cold out.</source>
        <translation>Снег! Пчелите ги затвораат ќелиите за да не влезе студот.</translation>
    </message>
    <message>
        <source>The snow melts, and the honey finds new ways to run.</source>
        <translation>Снегот се топи, а медот наоѓа нови патишта.</translation>
    </message>
    <message>
        <source>This summer the flowers bloom even in the comb.</source>
        <translation>Летово цвеќето цути дури и во саќето.</translation>
    </message>
    <message>
        <source>The honey fair is near. Time to show all that the year has taught!</source>
        <translation>Се ближи саемот на медот. Време е да покажете сѐ што научивте годинава!</translation>
    </message>
    <message>
        <source>There are babies in the hive! Keep the honey off them.</source>
        <translation>Во кошницата има бебиња! Не полевајте ги со мед.</translation>
    </message>
    <message>
        <source>Paint cells and add bees, and the solutions are counted as you go. A good level has just one. The arrows and Space paint too, and the keys 1 to 7 add bees. Solve your level, and it can go on the family’s shelf.</source>
        <translation>Цртајте ќелии и додавајте пчели, а решенијата се бројат веднаш. Доброто ниво има само едно. Се црта и со стрелките и Спејс, а пчели се додаваат со тастерите од 1 до 7. Решете го своето ниво, па ќе може да го ставите на семејната полица.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Space</source>
        <translation>Спејс</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Лево</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Десно</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Горе</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Долу</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Ентер</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Таб</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Ins</source>
        <translation>Insert</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>End</source>
        <translation>End</translation>
    </message>
    <message>
        <source>PgUp</source>
        <translation>Page Up</translation>
    </message>
    <message>
        <source>PgDown</source>
        <translation>Page Down</translation>
    </message>
    <message>
        <source>CapsLock</source>
        <translation>Caps Lock</translation>
    </message>
    <message>
        <source>NumLock</source>
        <translation>Num Lock</translation>
    </message>
    <message>
        <source>ScrollLock</source>
        <translation>Scroll Lock</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>the key beside Scroll Lock</comment>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>PrtSc</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Мени</translation>
    </message>
    <message>
        <source>Num %1</source>
        <extracomment>A key of the numeric keypad, such as Num 8. Keep it short.</extracomment>
        <translation>Нум. %1</translation>
    </message>
</context>
<context>
    <name>Letters</name>
    <message>
        <source>Erase (X)</source>
        <translation>Избриши (X)</translation>
    </message>
    <message>
        <source>Done (B)</source>
        <translation>Готово (B)</translation>
    </message>
</context>
<context>
    <name>Moving</name>
    <message>
        <source>The file cannot be read.</source>
        <translation>Датотеката не може да се прочита.</translation>
    </message>
    <message>
        <source>This file does not hold exported progress.</source>
        <translation>Во оваа датотека нема извезен напредок.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short. Copy it or export it again.</source>
        <translation>Датотеката е оштетена или нецелосна. Копирајте ја или извезете ја повторно.</translation>
    </message>
    <message>
        <source>A newer Petka made this file. Update Petka to import it.</source>
        <translation>Датотеката е од понова верзија на Петка. За да ја увезете, ажурирајте ја програмата.</translation>
    </message>
    <message>
        <source>That is too much for one file. The limit is %1 MB.</source>
        <translation>Тоа е премногу за една датотека. Границата е %1 МБ.</translation>
    </message>
    <message>
        <source>Petka needs that file itself. Choose another name.</source>
        <translation>Таа датотека ѝ треба на Петка. Изберете друго име.</translation>
    </message>
    <message>
        <source>Everything else has been imported.</source>
        <translation>Сѐ друго е увезено.</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Ништо не е увезено</translation>
    </message>
    <message>
        <source>Import Progress</source>
        <translation>Увоз на напредок</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Увези</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Нема да се увезе</translation>
    </message>
    <message>
        <source>Already plays here</source>
        <translation>Веќе игра тука</translation>
    </message>
    <message>
        <source>New here</source>
        <translation>Нов играч</translation>
    </message>
    <message numerus="yes">
        <source>Petka holds eight players. Press %n face(s) to leave out.</source>
        <translation>
            <numerusform>Има место за осум играчи. Притиснете на %n лик за да го изоставите.</numerusform>
            <numerusform>Има место за осум играчи. Притиснете на %n лика за да ги изоставите.</numerusform>
            <numerusform>Има место за осум играчи. Притиснете на %n лика за да ги изоставите.</numerusform>
        </translation>
    </message>
    <message>
        <source>The better marks and all records are kept. Nothing here is lost.</source>
        <translation>Остануваат подобрите оценки и сите рекорди. Ништо нема да се изгуби.</translation>
    </message>
    <message>
        <source>Progress imported</source>
        <translation>Напредокот е увезен</translation>
    </message>
    <message>
        <source>It has been added to what was here.</source>
        <translation>Додаден е на она што веќе беше тука.</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Нема ништо ново</translation>
    </message>
    <message>
        <source>Everything in this file is already here.</source>
        <translation>Сѐ од оваа датотека е веќе тука.</translation>
    </message>
    <message>
        <source>Export Progress</source>
        <translation>Извоз на напредок</translation>
    </message>
    <message>
        <source>Progress exported</source>
        <translation>Напредокот е извезен</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Ништо не е извезено</translation>
    </message>
    <message>
        <source>Choose one player, or the whole family.</source>
        <translation>Изберете еден играч или целото семејство.</translation>
    </message>
    <message>
        <source>The Whole Family…</source>
        <translation>Целото семејство…</translation>
    </message>
    <message>
        <source>Some unfinished games or replays are missing</source>
        <translation>Недостигаат некои недовршени игри или снимки</translation>
    </message>
    <message>
        <source>The file “%1” is in the folder “%2”. Take it to the other computer, and import it there.</source>
        <translation>Датотеката „%1“ е во папката „%2“. Однесете ја на другиот компјутер и увезете ја таму.</translation>
    </message>
</context>
<context>
    <name>Mutations</name>
    <message>
        <source>Lure</source>
        <translation>Мамка</translation>
    </message>
    <message>
        <source>Small food swims to your light</source>
        <translation>Ситната храна плива кон вашето светло</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Оклоп</translation>
    </message>
    <message>
        <source>It takes one bite for you, and grows back</source>
        <translation>Прима едно каснување наместо вас, па пак расте</translation>
    </message>
    <message>
        <source>Ink sac</source>
        <translation>Мастило</translation>
    </message>
    <message>
        <source>A dash leaves a cloud that blinds and slows</source>
        <translation>Залетот остава облак што заслепува и забавува</translation>
    </message>
    <message>
        <source>Little ones</source>
        <translation>Младенчиња</translation>
    </message>
    <message>
        <source>Two young circle you, and eat for you</source>
        <translation>Две младенчиња кружат околу вас и јадат за вас</translation>
    </message>
    <message>
        <source>Iron stomach</source>
        <translation>Железен желудник</translation>
    </message>
    <message>
        <source>Poisonous creatures are your richest food</source>
        <translation>Отровните суштества ви се најдобра храна</translation>
    </message>
    <message>
        <source>Great fins</source>
        <translation>Големи перки</translation>
    </message>
    <message>
        <source>You swim faster, and turn on the spot</source>
        <translation>Пливате побрзо и се вртите во место</translation>
    </message>
    <message>
        <source>Jets</source>
        <translation>Млазници</translation>
    </message>
    <message>
        <source>A dash no longer makes you smaller</source>
        <translation>Залетот веќе не ве смалува</translation>
    </message>
    <message>
        <source>Wide jaws</source>
        <translation>Широка вилица</translation>
    </message>
    <message>
        <source>You eat creatures a little larger than you</source>
        <translation>Јадете и суштества малку поголеми од вас</translation>
    </message>
    <message>
        <source>Horn</source>
        <translation>Рог</translation>
    </message>
    <message>
        <source>Dash into a hunter to knock it out</source>
        <translation>Залетајте се во ловец за да го зашеметите</translation>
    </message>
    <message>
        <source>Sticky tongue</source>
        <translation>Леплив јазик</translation>
    </message>
    <message>
        <source>It snatches small food from afar</source>
        <translation>Граба ситна храна оддалеку</translation>
    </message>
    <message>
        <source>Electric organ</source>
        <translation>Електричен удар</translation>
    </message>
    <message>
        <source>It stuns a hunter that comes close, and then recharges</source>
        <translation>Го зашеметува ловецот што ќе се приближи, па се полни</translation>
    </message>
    <message>
        <source>Camouflage</source>
        <translation>Камуфлажа</translation>
    </message>
    <message>
        <source>Swim slowly, and only a giant sees you</source>
        <translation>Пливајте бавно и ќе ве гледа само џинот</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Лист</translation>
    </message>
    <message>
        <source>You grow a little even without food</source>
        <translation>Растете по малку и без храна</translation>
    </message>
    <message>
        <source>Second heart</source>
        <translation>Второ срце</translation>
    </message>
    <message>
        <source>One more life</source>
        <translation>Уште еден живот</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Вител</translation>
    </message>
    <message>
        <source>Eat quickly, and nearby food is sucked in</source>
        <translation>Јадете брзо и ќе ја вшмукувате храната околу вас</translation>
    </message>
    <message>
        <source>Eyes on stalks</source>
        <translation>Очи на рогчиња</translation>
    </message>
    <message>
        <source>You see further in every direction</source>
        <translation>Гледате подалеку на сите страни</translation>
    </message>
    <message>
        <source>Cheek pouches</source>
        <translation>Полни образи</translation>
    </message>
    <message>
        <source>A frenzy lasts longer, and makes you grow faster</source>
        <translation>Гозбата трае подолго и од неа растете побрзо</translation>
    </message>
    <message>
        <source>Fangs</source>
        <translation>Остри заби</translation>
    </message>
    <message>
        <source>They crack snails, and bite deeper into giants</source>
        <translation>Кршат полжави и подлабоко ги гризат џиновите</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Слуз</translation>
    </message>
    <message>
        <source>Mud, currents and a giant&apos;s pull hardly move you</source>
        <translation>Калта, струите и влечењето на џинот речиси не ви пречат</translation>
    </message>
    <message>
        <source>Veil</source>
        <translation>Превез</translation>
    </message>
    <message>
        <source>Now and then a dash carries you through any danger</source>
        <translation>Одвреме-навреме залетот ве носи низ секоја опасност</translation>
    </message>
    <message>
        <source>Your ink shrinks hunters</source>
        <translation>Вашето мастило ги смалува ловците</translation>
    </message>
    <message>
        <source>Your horn knocks a piece off</source>
        <translation>Вашиот рог откинува парче</translation>
    </message>
    <message>
        <source>Your lure reaches three times as far while you hide</source>
        <translation>Додека се криете, мамката стига трипати подалеку</translation>
    </message>
    <message>
        <source>Two more young</source>
        <translation>Уште две младенчиња</translation>
    </message>
    <message>
        <source>Your tongue takes large food too</source>
        <translation>Јазикот граба и крупна храна</translation>
    </message>
    <message>
        <source>Every dash stuns</source>
        <translation>Секој залет зашеметува</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Close</source>
        <translation>Затвори</translation>
    </message>
    <message>
        <source>The last good copy of your progress was loaded.</source>
        <translation>Вчитана е последната исправна копија од вашиот напредок.</translation>
    </message>
    <message>
        <source>Everything that could be read was loaded.</source>
        <translation>Вчитано е сѐ што можеше да се прочита.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>Оштетената датотека е зачувана како %1.</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not UTF-8 text.</source>
        <translation>Редот %1 во %2 не е текст во UTF-8.</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not a setting.</source>
        <translation>Редот %1 во %2 не е поставка.</translation>
    </message>
    <message>
        <source>Line %1 of %2 has an unclosed quote, or ends in a backslash.</source>
        <translation>Редот %1 во %2 има незатворен наводник или завршува со обратна коса црта.</translation>
    </message>
    <message>
        <source>Line %1 of %2 gives a setting a second value.</source>
        <translation>Редот %1 во %2 ѝ дава втора вредност на иста поставка.</translation>
    </message>
    <message>
        <source>The end of %1 is missing.</source>
        <translation>Недостига крајот на датотеката %1.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB, which is the limit.</source>
        <translation>Датотеката %1 е поголема од дозволените %2 МБ.</translation>
    </message>
    <message>
        <source>None of it could be loaded. Games &gt; Restore lists earlier copies.</source>
        <translation>Ништо од неа не можеше да се вчита. Постарите копии се во менито Игри &gt; Врати од копија.</translation>
    </message>
    <message>
        <source>Petka cannot save, because the disk is full.</source>
        <translation>Петка не може да зачува, бидејќи дискот е полн.</translation>
    </message>
    <message>
        <source>Petka cannot save, because %1 is read-only.</source>
        <translation>Петка не може да зачува, бидејќи во %1 не смее да се запишува.</translation>
    </message>
    <message>
        <source>Petka cannot save, because the system refuses to write to %1. A quota or a limit on file sizes may be the cause.</source>
        <translation>Петка не може да зачува, бидејќи системот одбива да запише во %1. Причината може да е квота или ограничена големина на датотеките.</translation>
    </message>
    <message>
        <source>Petka cannot save, because another copy of Petka has locked %1.</source>
        <translation>Петка не може да зачува, бидејќи друг нејзин прозорец ја заклучил папката %1.</translation>
    </message>
    <message>
        <source>Petka cannot save, because %1 cannot be read.</source>
        <translation>Петка не може да зачува, бидејќи %1 не може да се прочита.</translation>
    </message>
    <message>
        <source>Petka cannot save, because %1 would be larger than %2 MB, which is the limit.</source>
        <translation>Петка не може да зачува, бидејќи датотеката %1 би била поголема од дозволените %2 МБ.</translation>
    </message>
    <message>
        <source>What was saved before is safe. You can play on, and Petka will keep trying.</source>
        <translation>Досега зачуваното е на сигурно. Може да продолжите со игра, а Петка ќе се обидува и понатаму.</translation>
    </message>
    <message>
        <source>Petka can save again, and everything is saved.</source>
        <translation>Петка повторно може да зачувува. Сѐ е зачувано.</translation>
    </message>
    <message>
        <source>The file with your progress was missing, so Petka has started afresh. Games &gt; Restore brings the progress back.</source>
        <translation>Датотеката со вашиот напредок ја немаше, па Петка почна одново. Напредокот се враќа од менито Игри &gt; Врати од копија.</translation>
    </message>
    <message>
        <source>The player “%1” was removed in another window of Petka. Games &gt; Restore brings the player back, with the latest round.</source>
        <translation>Играчот „%1“ е отстранет во друг прозорец на Петка. Може да го вратите, заедно со последната игра, од менито Игри &gt; Врати од копија.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Да се излезе без зачувување?</translation>
    </message>
    <message>
        <source>If you quit now, the latest progress will be lost.</source>
        <translation>Ако излезете сега, последниот напредок ќе се изгуби.</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Сепак излези</translation>
    </message>
    <message>
        <source>The file %1 is missing.</source>
        <translation>Ја нема датотеката %1.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Who is playing?</source>
        <translation>Кој игра?</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Играч %1</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>Лик %1</translation>
    </message>
    <message>
        <source>A New Player</source>
        <translation>Нов играч</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Име:</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Внесете име.</translation>
    </message>
    <message>
        <source>Another player has this name.</source>
        <translation>Веќе има играч со ова име.</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>Да се отстрани овој играч?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Отстрани</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Измени…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Отстрани…</translation>
    </message>
    <message>
        <source>Add a Player…</source>
        <translation>Додај играч…</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гостин</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Играч</translation>
    </message>
    <message>
        <source>The player&apos;s marks, own levels, unfinished games and settings will be erased. The records stay in the record book. For 30 days, Restore can bring the player back.</source>
        <translation>Ќе се избришат оценките, сопствените нивоа, недовршените игри и поставките на овој играч. Рекордите остануваат во индексот. Играчот може да се врати од копија во следните 30 дена.</translation>
    </message>
    <message>
        <source>Stages passed</source>
        <translation>Поминати нивоа</translation>
    </message>
    <message>
        <source>There are eight players already, which is the limit.</source>
        <translation>Веќе има осум играчи, а повеќе не може.</translation>
    </message>
    <message>
        <source>Change a Player</source>
        <translation>Уредување играч</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компјутер</translation>
    </message>
    <message>
        <source>Player 2: %1</source>
        <translation>Играч 2: %1</translation>
    </message>
    <message>
        <source>%1: a second player joins</source>
        <translation>%1: влегува втор играч</translation>
    </message>
    <message>
        <source>If a second player joins:</source>
        <translation>Ако влезе втор играч:</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Click a button, then press the new key. Keys work in any keyboard layout.</source>
        <translation>Кликнете на копче, па притиснете го новиот тастер. Тастерите не зависат од распоредот на тастатурата.</translation>
    </message>
    <message>
        <source>That key cannot be used in a game.</source>
        <translation>Тој тастер не може да се користи во игра.</translation>
    </message>
    <message>
        <source>%1 is no longer the key for “%2”.</source>
        <translation>Тастерот %1 повеќе не се користи за „%2“.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Опции</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Општо</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Тастери</translation>
    </message>
    <message>
        <source>Language:</source>
        <translation>Јазик:</translation>
    </message>
    <message>
        <source>Volume:</source>
        <translation>Јачина на звукот:</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Без звук</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Помалку анимации</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Џојстик</translation>
    </message>
    <message>
        <source>Music:</source>
        <translation>Музика:</translation>
    </message>
    <message>
        <source>Gamepads rumble at a hit</source>
        <translation>Џојстикот вибрира при удар</translation>
    </message>
    <message>
        <source>Restore Keys</source>
        <translation>Врати ги стандардните</translation>
    </message>
    <message>
        <source>Only for you</source>
        <translation>Само за вас</translation>
    </message>
    <message>
        <source>The whole family</source>
        <translation>Целото семејство</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Исто за сите</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Контроли</translation>
    </message>
    <message>
        <source>Text size:</source>
        <translation>Големина на текстот:</translation>
    </message>
    <message>
        <source>Screen shake:</source>
        <translation>Тресење на екранот:</translation>
    </message>
    <message>
        <source>Mono sound</source>
        <translation>Монозвук</translation>
    </message>
    <message>
        <source>Stick sensitivity:</source>
        <translation>Чувствителност на палките:</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>No records yet. Play a round!</source>
        <translation>Сѐ уште нема рекорди. Одиграјте една партија!</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Оценки</translation>
    </message>
    <message>
        <source>Previous player</source>
        <translation>Претходен играч</translation>
    </message>
    <message>
        <source>Next player</source>
        <translation>Следен играч</translation>
    </message>
    <message>
        <source>Record Book</source>
        <translation>Индекс</translation>
    </message>
    <message>
        <source>Clear This Table…</source>
        <translation>Испразни ја табелата…</translation>
    </message>
    <message>
        <source>Clear this table?</source>
        <translation>Да се испразни табелата?</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Испразни</translation>
    </message>
    <message>
        <source>Best results</source>
        <translation>Најдобри резултати</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Rounds played</source>
        <translation>Одиграни партии</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победи</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Време во игра</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 ч. %2 мин.</translation>
    </message>
    <message>
        <source>The records of all players in “%1”, mode “%2”, will be erased. For 30 days, Restore can bring them back.</source>
        <translation>Ќе се избришат рекордите на сите играчи во „%1“, режим „%2“. Може да се вратат од копија во следните 30 дена.</translation>
    </message>
    <message>
        <source>%1, under the old rules</source>
        <extracomment>%1 is the name of a mode, such as &quot;Marathon&quot;.</extracomment>
        <translation>%1, по старите правила</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Претходна страница</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Следна страница</translation>
    </message>
    <message>
        <source>Our family</source>
        <translation>Нашето семејство</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Рекорди</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Нивоа</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Архива</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Семејство</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Петки</translation>
    </message>
    <message>
        <source>%1, won</source>
        <extracomment>%1 is &quot;30 points&quot;.</extracomment>
        <translation>%1, победа</translation>
    </message>
</context>
<context>
    <name>Replays</name>
    <message>
        <source>%1 is ahead of you now!</source>
        <extracomment>%1 is a player&apos;s name, of either gender.</extracomment>
        <translation>%1 сега е пред вас!</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Снимки</translation>
    </message>
    <message>
        <source>This is a daily challenge that you can still play. If you see it first, your own try is only practice.</source>
        <translation>Овој дневен предизвик сѐ уште можете да го играте. Ако прво го видите, вашиот обид ќе биде само проба.</translation>
    </message>
    <message>
        <source>It shows the solution. That counts as a hint, and the puzzle then sets no time for you.</source>
        <translation>Во неа се гледа решението. Тоа се смета за совет, па вашето време за таа загатка нема да се запише.</translation>
    </message>
    <message>
        <source>Watch this replay?</source>
        <translation>Да се пушти снимката?</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button that shows the replay of a round.</extracomment>
        <translation>Гледај</translation>
    </message>
    <message>
        <source>The replay cannot be played</source>
        <translation>Снимката не може да се пушти</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Последна игра</translation>
    </message>
    <message>
        <source>Pinned</source>
        <extracomment>Said of a replay that the player keeps for good.</extracomment>
        <translation>Закачена</translation>
    </message>
    <message>
        <source>Best result</source>
        <translation>Најдобар резултат</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Отвори датотека…</translation>
    </message>
    <message>
        <source>Open a replay</source>
        <translation>Отворање снимка</translation>
    </message>
    <message>
        <source>No replays yet. Your last round and your best ones will be kept here.</source>
        <translation>Сѐ уште нема снимки. Тука ќе се чуваат вашата последна игра и најдобрите игри.</translation>
    </message>
    <message>
        <source>Pin</source>
        <extracomment>A button that keeps a replay for good.</extracomment>
        <translation>Закачи</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Зачувај…</translation>
    </message>
    <message>
        <source>Beat It</source>
        <extracomment>A button that starts the same round, as a race against its replay.</extracomment>
        <translation>Надмини</translation>
    </message>
    <message>
        <source>The rules have changed since this was played, so the picture may jump. The result is the true one.</source>
        <translation>Правилата се сменети по оваа игра, па сликата може да скока. Резултатот е вистинскиот.</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>Претходен кадар</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Пушти или паузирај</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Следен кадар</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Побавно</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Побрзо</translation>
    </message>
    <message>
        <source>The replay could not be saved. The disk may be full.</source>
        <translation>Снимката не може да се зачува. Можеби дискот е полн.</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Зачувување на снимката</translation>
    </message>
    <message>
        <source>Time line</source>
        <translation>Временска линија</translation>
    </message>
    <message>
        <source>Not beaten yet. %1: %2</source>
        <translation>Уште не успеавте. %1: %2</translation>
    </message>
    <message>
        <source>The file is gone, or cannot be read.</source>
        <translation>Датотеката ја нема или не може да се прочита.</translation>
    </message>
    <message>
        <source>This file is not a replay.</source>
        <translation>Оваа датотека не е снимка.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB, which is the limit.</source>
        <translation>Датотеката е поголема од дозволените %1 МБ.</translation>
    </message>
    <message>
        <source>It was recorded by a newer version of Petka.</source>
        <translation>Снимена е со понова верзија на Петка.</translation>
    </message>
    <message>
        <source>It holds a round that does not fit the rules.</source>
        <translation>Содржи игра што не одговара на правилата.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short.</source>
        <translation>Датотеката е оштетена или нецелосна.</translation>
    </message>
    <message>
        <source>You did it! The run to beat: %1, %2</source>
        <extracomment>%1 is a player&apos;s name, of either gender, and %2 their result.</extracomment>
        <translation>Успеавте! Надминат резултат: %1, %2</translation>
    </message>
    <message>
        <source>The run to beat: %1, %2</source>
        <extracomment>%1 is a player&apos;s name, of either gender, and %2 their result.</extracomment>
        <translation>Резултат за надминување: %1, %2</translation>
    </message>
</context>
<context>
    <name>Restore</name>
    <message>
        <source>Restore…</source>
        <translation>Врати од копија…</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Денес</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Вчера</translation>
    </message>
    <message>
        <source>Before the day&apos;s play</source>
        <translation>На почетокот на денот</translation>
    </message>
    <message>
        <source>Before a player was removed</source>
        <translation>Пред отстранување играч</translation>
    </message>
    <message>
        <source>Before a level was removed</source>
        <translation>Пред отстранување ниво</translation>
    </message>
    <message>
        <source>Before records were cleared</source>
        <translation>Пред бришење рекорди</translation>
    </message>
    <message>
        <source>Before marks were erased</source>
        <translation>Пред бришење оценки</translation>
    </message>
    <message>
        <source>Before Petka was upgraded</source>
        <translation>Пред надградбата на Петка</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>Пред враќање од копија</translation>
    </message>
    <message>
        <source>Before Petka started afresh</source>
        <translation>Пред Петка да почне одново</translation>
    </message>
    <message>
        <source>Restore from a Copy</source>
        <translation>Враќање од копија</translation>
    </message>
    <message>
        <source>Choose a copy, and then the player to bring back.</source>
        <translation>Изберете копија, па играчот што сакате да го вратите.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Копии</translation>
    </message>
    <message>
        <source>Restore Everyone…</source>
        <translation>Врати ги сите…</translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s) passed</source>
        <translation>
            <numerusform>%n поминато ниво</numerusform>
            <numerusform>%n поминати нивоа</numerusform>
            <numerusform>%n поминати нивоа</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no room</source>
        <translation>Нема место</translation>
    </message>
    <message>
        <source>Petka holds eight players at most. Remove one first.</source>
        <translation>Петка прима најмногу осум играчи. Прво отстранете некого.</translation>
    </message>
    <message>
        <source>Restore everyone?</source>
        <translation>Да се вратат сите?</translation>
    </message>
    <message>
        <source>The progress in this copy will come back:</source>
        <translation>Ќе се врати напредокот од оваа копија:</translation>
    </message>
    <message>
        <source>It takes the place of the present progress, of which Petka keeps a copy too.</source>
        <translation>Тој ќе го замени сегашниот напредок, од кој Петка исто така ќе зачува копија.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Врати</translation>
    </message>
    <message>
        <source>There are no copies yet. Petka makes one on each day of play, and before anything is erased.</source>
        <translation>Сѐ уште нема копии. Петка прави по една секој ден кога играте и пред секое бришење.</translation>
    </message>
    <message>
        <source>Bring your progress back?</source>
        <translation>Да се врати вашиот напредок?</translation>
    </message>
    <message>
        <source>The file with your progress was missing, so Petka has started afresh. It has kept copies of the earlier progress.</source>
        <translation>Датотеката со вашиот напредок ја немаше, па Петка почна одново. Копиите од поранешниот напредок се зачувани.</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Почни одново</translation>
    </message>
    <message>
        <source>That copy is gone</source>
        <translation>Таа копија веќе ја нема</translation>
    </message>
    <message>
        <source>It was too old to keep. Nothing has changed; choose another copy.</source>
        <translation>Беше премногу стара за да се чува. Ништо не е сменето; изберете друга копија.</translation>
    </message>
    <message>
        <source>Before an import</source>
        <translation>Пред увоз</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Ништо не е вратено</translation>
    </message>
    <message>
        <source>The unfinished games could not be copied. The disk may be full or read-only.</source>
        <translation>Недовршените игри не можеа да се копираат. Можеби дискот е полн или е само за читање.</translation>
    </message>
</context>
<context>
    <name>Round</name>
    <message>
        <source>Abandon the game you started?</source>
        <translation>Да се напушти започнатата игра?</translation>
    </message>
    <message>
        <source>It counts as a loss, and cannot be continued afterwards.</source>
        <translation>Ќе се смета за изгубена и потоа нема да може да ја продолжите.</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Напушти</translation>
    </message>
    <message>
        <source>A saved game is larger than 1 MB, which is the limit.</source>
        <translation>Една зачувана игра ја надминува границата од 1 МБ.</translation>
    </message>
    <message>
        <source>A saved game is from a newer version of Petka.</source>
        <translation>Една зачувана игра е од понова верзија на Петка.</translation>
    </message>
    <message>
        <source>A saved game does not fit the rules.</source>
        <translation>Една зачувана игра не е во согласност со правилата.</translation>
    </message>
    <message>
        <source>A saved game is damaged.</source>
        <translation>Една зачувана игра е оштетена.</translation>
    </message>
    <message>
        <source>Continue where you left off?</source>
        <translation>Ќе ја продолжите играта?</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжи</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Нова игра</translation>
    </message>
    <message>
        <source>That game is open in another Petka window, or has ended there.</source>
        <translation>Таа игра е отворена во друг прозорец на Петка или завршила таму.</translation>
    </message>
    <message>
        <source>It cannot be continued, and is kept as %1. The rest of your progress is safe.</source>
        <translation>Не може да се продолжи, а датотеката е зачувана како %1. Остатокот од напредокот е на сигурно.</translation>
    </message>
    <message>
        <source>&amp;Round</source>
        <translation>П&amp;артија</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Нова игра</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Продолжи</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>&amp;Unfinished Games…</source>
        <translation>Не&amp;довршени игри…</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Играта заврши</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжи</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Како се игра?</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>Сите игри</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Поени</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Време</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Нов рекорд!</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Играј повторно</translation>
    </message>
    <message>
        <source>Starting a new game ends the one that you are playing.</source>
        <translation>Ако почнете нова игра, тековната ќе заврши.</translation>
    </message>
    <message>
        <source>Start Game</source>
        <translation>Започни игра</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Откажи</translation>
    </message>
    <message>
        <source>A new game in this mode replaces your unfinished one, which then counts as a loss.</source>
        <translation>Новата игра во овој режим ќе ја замени недовршената, која ќе се смета за изгубена.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>&amp;Main Menu</source>
        <translation>&amp;Главно мени</translation>
    </message>
    <message>
        <source>Main Menu</source>
        <translation>Главно мени</translation>
    </message>
    <message>
        <source>The Original Game</source>
        <translation>Оригиналната игра</translation>
    </message>
    <message>
        <source>Your best so far!</source>
        <translation>Личен рекорд!</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n недовршена игра</numerusform>
            <numerusform>%n недовршени игри</numerusform>
            <numerusform>%n недовршени игри</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button. It starts a round once the player has read the goals.</extracomment>
        <translation>Почни</translation>
    </message>
    <message>
        <source>The record includes %1 in which you could see the field while the game stood still.</source>
        <extracomment>%1 is a time, such as &quot;1.6 s&quot;.</extracomment>
        <translation>Во рекордот се вбројува и времето кога полето се гледаше, а играта стоеше: %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>For one or two players</source>
        <translation>За еден или двајца играчи</translation>
    </message>
    <message>
        <source>For two players</source>
        <translation>За двајца играчи</translation>
    </message>
    <message>
        <source>The Original</source>
        <translation>Оригинал</translation>
    </message>
    <message>
        <source>Alone</source>
        <extracomment>Headings over the modes for one player and for two. They have to suit a girl or a boy.</extracomment>
        <translation>За еден</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Заедно</translation>
    </message>
    <message>
        <source>%1 takes the game!</source>
        <translation>%1 ја добива партијата!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Нерешено!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 победи!</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Добиени партии</translation>
    </message>
</context>
<context>
    <name>ScreenSaver</name>
    <message>
        <source>A game is being played with a gamepad</source>
        <translation>Се игра со џојстик</translation>
    </message>
</context>
<context>
    <name>StageNames</name>
    <message>
        <source>The %1’s Riddle</source>
        <extracomment>The first part of a stage&apos;s name. %1 is one of the animals &quot;Hedgehog&quot; to &quot;Tortoise&quot;, in the form that these phrases need.</extracomment>
        <translation>Загатката на %1</translation>
    </message>
    <message>
        <source>The %1’s Party</source>
        <translation>Забавата на %1</translation>
    </message>
    <message>
        <source>The %1’s Secret</source>
        <translation>Тајната на %1</translation>
    </message>
    <message>
        <source>The %1’s Journey</source>
        <translation>Патувањето на %1</translation>
    </message>
    <message>
        <source>The %1’s Trap</source>
        <translation>Стапицата на %1</translation>
    </message>
    <message>
        <source>The %1’s Dream</source>
        <translation>Сонот на %1</translation>
    </message>
    <message>
        <source>The %1’s Treasure</source>
        <translation>Богатството на %1</translation>
    </message>
    <message>
        <source>The %1’s Great Day</source>
        <translation>Големиот ден на %1</translation>
    </message>
    <message>
        <source>The %1’s Playground</source>
        <translation>Игралиштето на %1</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>ежот</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>лисицата</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>мечката</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>бувот</translation>
    </message>
    <message>
        <source>Lynx</source>
        <translation>рисот</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>зајакот</translation>
    </message>
    <message>
        <source>Stork</source>
        <translation>штркот</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>змејот</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>верверицата</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>желката</translation>
    </message>
</context>
<context>
    <name>Stages</name>
    <message>
        <source>Close</source>
        <translation>Затвори</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Повторно</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Мапа</translation>
    </message>
    <message>
        <source>Average mark: %1</source>
        <translation>Просек: %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играј</translation>
    </message>
    <message>
        <source>Finish within %1</source>
        <translation>Завршете за најмногу %1</translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s)</source>
        <translation>
            <numerusform>Освојте %n поен</numerusform>
            <numerusform>Освојте %n поени</numerusform>
            <numerusform>Освојте %n поени</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed!</source>
        <translation>Положено!</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Овојпат не успеавте</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Понатаму</translation>
    </message>
    <message>
        <source>You have reached the end!</source>
        <translation>Стигнавте до крајот!</translation>
    </message>
    <message>
        <source>Passed: %1</source>
        <translation>Поминати: %1</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Исполнето</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Неисполнето</translation>
    </message>
    <message>
        <source>Previous chapter</source>
        <translation>Претходно поглавје</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Следно поглавје</translation>
    </message>
    <message>
        <source>Mark: %1</source>
        <translation>Оценка: %1</translation>
    </message>
    <message>
        <source>Locked. Pass the stages before it, and the last one of each chapter.</source>
        <translation>Заклучено. Поминете ги претходните нивоа и последното ниво од секое поглавје.</translation>
    </message>
    <message>
        <source>Not passed yet</source>
        <translation>Сѐ уште не е поминато</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Заклучено</translation>
    </message>
    <message>
        <source>No lives left!</source>
        <translation>Немате повеќе животи!</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no game with stages. Choose from: %2</source>
        <translation>„%1“ не е игра со нивоа. Изберете од: %2</translation>
    </message>
    <message>
        <source>The stage cannot be opened</source>
        <translation>Нивото не може да се отвори</translation>
    </message>
    <message>
        <source>a second stage starts here. Put each stage in a file of its own</source>
        <translation>тука почнува второ ниво. Ставете го секое ниво во посебна датотека</translation>
    </message>
    <message>
        <source>this stage is in format %1, which needs a newer Petka</source>
        <translation>ова ниво е во формат %1, за кој треба понова верзија на Петка</translation>
    </message>
    <message>
        <source>some letters cannot be read. Save the file as plain text in UTF-8</source>
        <translation>некои букви не може да се прочитаат. Зачувајте ја датотеката како обичен текст во UTF-8</translation>
    </message>
    <message>
        <source>the text is too long. A stage takes at most 100 KB</source>
        <translation>текстот е предолг. Нивото може да зафаќа најмногу 100 КБ</translation>
    </message>
    <message>
        <source>a line &apos;---&apos; is missing. It goes between &apos;game:&apos; and the game&apos;s own lines</source>
        <translation>недостига ред „---“. Тој стои меѓу „game:“ и редовите на самата игра</translation>
    </message>
    <message>
        <source>write something after &apos;%1:&apos;</source>
        <translation>напишете нешто по „%1:“</translation>
    </message>
    <message>
        <source>write nothing after &apos;%1:&apos;. The rows start on the next line</source>
        <translation>не пишувајте ништо по „%1:“. Мапата почнува во следниот ред</translation>
    </message>
    <message>
        <source>a line &apos;%1:&apos; is missing</source>
        <translation>недостига ред „%1:“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be read. Write it like this: %2</source>
        <translation>„%1“ не може да се прочита. Напишете вака: %2</translation>
    </message>
    <message>
        <source>use up to 40 small Latin letters, digits and dashes, and start with a letter</source>
        <translation>употребете до 40 мали латинични букви, цифри и цртички и почнете со буква</translation>
    </message>
    <message>
        <source>this text is too long. Use at most %1 characters</source>
        <translation>овој текст е предолг. Употребете најмногу %1 знаци</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has to be a whole number from %2 to %3</source>
        <translation>наместо „%1“ треба цел број од %2 до %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not known here. Choose from: %2</source>
        <translation>„%1“ не може да стои тука. Изберете од: %2</translation>
    </message>
    <message>
        <source>this line needs a name, a colon and a value, like &apos;seconds: 60&apos;</source>
        <translation>во овој ред треба име, две точки и вредност, на пример „seconds: 60“</translation>
    </message>
    <message>
        <source>this list is too long. It can have at most 30 items</source>
        <translation>овој список е предолг. Може да има најмногу 30 ставки</translation>
    </message>
    <message>
        <source>&apos;%1:&apos; is misspelt, repeated or not needed here</source>
        <translation>„%1:“ е погрешно напишано, се повторува или не треба тука</translation>
    </message>
    <message>
        <source>Home-made stage</source>
        <translation>Сопствено ниво</translation>
    </message>
    <message>
        <source>Pass the stage</source>
        <translation>Поминете го нивото</translation>
    </message>
    <message>
        <source>Author: %1</source>
        <translation>Автор: %1</translation>
    </message>
    <message>
        <source>this game does not count &apos;%1&apos;</source>
        <translation>оваа игра не брои „%1“</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ред %1: %2</translation>
    </message>
    <message>
        <source>the map is too big. It can be %1 wide and %2 high</source>
        <translation>мапата е преголема. Најголемата ширина е %1, а најголемата висина %2</translation>
    </message>
    <message>
        <source>you can draw at most 40 enemies in one room</source>
        <translation>во една просторија може да нацртате најмногу 40 непријатели</translation>
    </message>
    <message>
        <source>the map can have at most 200 enemies, stations and items in all</source>
        <translation>на мапата може да има вкупно најмногу 200 непријатели, станици и предмети</translation>
    </message>
    <message>
        <source>a wave can have at most 30 enemies</source>
        <translation>во еден бран може да има најмногу 30 непријатели</translation>
    </message>
    <message>
        <source>the map has no digit &apos;%1&apos;</source>
        <translation>на мапата ја нема цифрата „%1“</translation>
    </message>
    <message>
        <source>a stage can have at most 6 bosses</source>
        <translation>на едно ниво може да има најмногу 6 главни непријатели</translation>
    </message>
    <message>
        <source>a stage can have at most 12 waves</source>
        <translation>нивото може да има најмногу 12 бранови</translation>
    </message>
    <message>
        <source>a wave can have at most 150 balloons and icicles</source>
        <translation>во еден бран може да има најмногу 150 балони и мразулци</translation>
    </message>
    <message>
        <source>at most 200 obstacles and fans can stand at once</source>
        <translation>истовремено може да има најмногу 200 пречки и вентилатори</translation>
    </message>
    <message>
        <source>with this boss, the number of waves has to be %1</source>
        <translation>со овој главен непријател бројот на бранови мора да биде %1</translation>
    </message>
    <message>
        <source>every wave needs a balloon to pop</source>
        <translation>во секој бран треба да има балон за пукање</translation>
    </message>
    <message>
        <source>this row has to be as long as the first row</source>
        <translation>овој ред треба да биде долг колку првиот ред на мапата</translation>
    </message>
    <message>
        <source>the map is too small. It has to be at least %1 wide and %2 high</source>
        <translation>мапата е премала. Најмалата ширина е %1, а најмалата висина %2</translation>
    </message>
    <message>
        <source>the map can have at most 12 gravity wells &apos;G&apos;</source>
        <translation>на мапата може да има најмногу 12 извори на гравитација „G“</translation>
    </message>
    <message>
        <source>portals &apos;O&apos; come in pairs, so the map can have 2, 4 or 6</source>
        <translation>порталите „O“ одат во парови, па на мапата може да ги има 2, 4 или 6</translation>
    </message>
    <message>
        <source>the task cannot be to eat &apos;stinger&apos; or &apos;young&apos;</source>
        <translation>задачата не може да бара да се изеде „stinger“ или „young“</translation>
    </message>
    <message>
        <source>this creature needs more free space, far from the start &apos;@&apos;</source>
        <translation>на ова суштество му треба повеќе слободен простор, далеку од почетокот „@“</translation>
    </message>
    <message>
        <source>this creature is there from the start, so leave out &apos;from&apos;</source>
        <translation>ова суштество е тука од самиот почеток, па изоставете го „from“</translation>
    </message>
    <message>
        <source>a stage can have at most 600 creatures</source>
        <translation>на едно ниво може да има најмногу 600 суштества</translation>
    </message>
    <message>
        <source>a stage can have at most 10 giants and rivals</source>
        <translation>на едно ниво може да има најмногу 10 џинови и соперници</translation>
    </message>
    <message>
        <source>a stage needs at least 20 crumbs. Add a line like &apos;life: 40 crumb 5&apos;</source>
        <translation>на нивото му требаат барем 20 трошки. Додајте ред како „life: 40 crumb 5“</translation>
    </message>
    <message>
        <source>the task &apos;guard&apos; needs just one &apos;young&apos;, and other tasks cannot have any</source>
        <translation>за задачата „guard“ треба точно едно „young“, а во другите задачи не смее да го има</translation>
    </message>
    <message>
        <source>the stage has too little of what the task asks for</source>
        <translation>на нивото нема доволно од тоа што го бара задачата</translation>
    </message>
    <message>
        <source>each offer is three different capital letters out of OTZSLJI, like &apos;SOL&apos;</source>
        <translation>секоја група фигури се пишува со три различни големи букви од OTZSLJI, на пример „SOL“</translation>
    </message>
    <message>
        <source>a puzzle can have at most 8 offers</source>
        <translation>загатката може да има најмногу 8 групи фигури</translation>
    </message>
    <message>
        <source>Now it is your turn</source>
        <translation>Сега вие сте на ред</translation>
    </message>
    <message>
        <source>My Turn</source>
        <translation>Сега јас</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Покажи ми</translation>
    </message>
    <message>
        <source>A tough one! Watch the computer play it, or pick an aid.</source>
        <translation>Ова е тешко ниво! Гледајте како игра компјутерот или изберете помагало.</translation>
    </message>
    <message>
        <source>Mark: %1, with aids</source>
        <translation>Оценка: %1, со помагала</translation>
    </message>
    <message>
        <source>A tough one! An aid may help.</source>
        <translation>Не е лесно! Пробајте со помагало.</translation>
    </message>
    <message>
        <source>the twist &apos;%1&apos; does not work here</source>
        <translation>пресвртот „%1“ не работи тука</translation>
    </message>
    <message>
        <source>&apos;seats: 2&apos; goes only with a task for two players</source>
        <translation>„seats: 2“ оди само со задача за двајца</translation>
    </message>
    <message>
        <source>Your first 5 here!</source>
        <translation>Прва петка овде!</translation>
    </message>
    <message>
        <source>A new chapter is open!</source>
        <translation>Отворено е ново поглавје!</translation>
    </message>
    <message>
        <source>Fives earned</source>
        <translation>Добиени петки</translation>
    </message>
    <message>
        <source>The chapter&apos;s story</source>
        <translation>Приказната на поглавјето</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>To pass: %1</source>
        <extracomment>%1 is a count, a time, or a task such as &quot;score 300 points&quot;.</extracomment>
        <translation>За положување: %1</translation>
    </message>
    <message>
        <source>the text is too long. A pack takes at most 1 MB, and a stage 100 KB</source>
        <translation>текстот е предолг. Пакетот може да има најмногу 1 МБ, а нивото 100 КБ</translation>
    </message>
    <message>
        <source>a pack can have at most 100 stages</source>
        <translation>пакетот може да има најмногу 100 нивоа</translation>
    </message>
    <message>
        <source>the symbol &apos;%1&apos; means nothing in this game</source>
        <translation>знакот „%1“ не значи ништо во оваа игра</translation>
    </message>
    <message>
        <source>the map has no start &apos;@&apos;. Put one on it</source>
        <translation>на мапата нема почеток „@“. Ставете го</translation>
    </message>
    <message>
        <source>this goal needs an exit &apos;E&apos;. Put one on the map</source>
        <translation>за оваа цел треба излез „E“. Ставете го на мапата</translation>
    </message>
    <message>
        <source>the map can have just one &apos;%1&apos;. Erase this one</source>
        <translation>на мапата може да има само еден знак „%1“. Избришете го овој</translation>
    </message>
    <message>
        <source>the exit &apos;E&apos; cannot be reached from the start. Open a way to it</source>
        <translation>до излезот „E“ не може да се стигне од почетокот. Отворете пат до него</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Ред %1, колона %2: %3</translation>
    </message>
    <message>
        <source>this goal has no exit &apos;E&apos;. Erase it, or choose another goal</source>
        <translation>за оваа цел не треба излез „E“. Избришете го или изберете друга цел</translation>
    </message>
    <message>
        <source>this goal needs an enemy. Put one on the map</source>
        <translation>за оваа цел треба непријател. Ставете некој на мапата</translation>
    </message>
    <message>
        <source>a stage can have a colleague &apos;F&apos; or an upload, but not both</source>
        <translation>во нивото може да има колега „F“ или прикачување, но не и двете</translation>
    </message>
    <message>
        <source>an upload &apos;G&apos; has to be in a room that locks and has enemies</source>
        <translation>прикачувањето „G“ мора да биде во просторија што се заклучува и има непријатели</translation>
    </message>
    <message>
        <source>the extra goal needs a secret &apos;$&apos;. Put one on the map</source>
        <translation>за дополнителната цел треба скривница „$“. Ставете ја на мапата</translation>
    </message>
    <message>
        <source>this door is locked. Put a card &apos;K&apos; on the way to it</source>
        <translation>оваа врата е заклучена. Ставете картичка „K“ пред неа</translation>
    </message>
    <message>
        <source>this place cannot be reached from the start. Open a way to it</source>
        <translation>до ова место не може да се стигне од почетокот. Отворете пат до него</translation>
    </message>
    <message>
        <source>balloons and icicles belong in a wave, not in the terrain</source>
        <translation>балоните и мразулците одат во бран, а не во теренот</translation>
    </message>
    <message>
        <source>a trick shot can have only one wave. Remove the others</source>
        <translation>кога стреличките се малку, може да има само еден бран. Отстранете ги другите</translation>
    </message>
    <message>
        <source>the ball does not fit at the start &apos;@&apos;. Make room round it</source>
        <translation>за топчето нема доволно место на почетокот „@“. Ослободете простор околу него</translation>
    </message>
    <message>
        <source>the stage has nothing of what the extra goal asks for</source>
        <translation>во нивото го нема тоа што го бара дополнителната цел</translation>
    </message>
    <message>
        <source>this line of the level cannot be read</source>
        <translation>овој ред од нивото не може да се прочита</translation>
    </message>
    <message>
        <source>this is an event of The Hive, which is played only in the cup</source>
        <translation>ова е дисциплина од „Кошница“ и се игра само во купот</translation>
    </message>
    <message>
        <source>this row is full. Leave an empty cell &apos;.&apos; in it</source>
        <translation>овој ред е полн. Оставете празно место „.“ во него</translation>
    </message>
    <message>
        <source>the time runs out before the goal can be met. Give more time</source>
        <translation>времето истекува пред да може да се исполни целта. Дајте повеќе време</translation>
    </message>
    <message>
        <source>the pieces cannot empty the well. Leave four empty cells for each piece</source>
        <translation>со овие фигури полето не може да се испразни. Оставете по четири празни места за секоја фигура</translation>
    </message>
    <message>
        <source>this goal needs more coins &apos;$&apos;. Put them in the well</source>
        <translation>за оваа цел требаат повеќе парички „$“. Ставете ги на полето</translation>
    </message>
    <message>
        <source>this goal needs marked blocks &apos;t&apos;. Put them in the well</source>
        <translation>за оваа цел требаат означени коцки „t“. Ставете ги на полето</translation>
    </message>
</context>
<context>
    <name>Tetris</name>
    <message>
        <source>Player 1 picks</source>
        <translation>Играч 1 избира</translation>
    </message>
    <message>
        <source>Choose the next piece with a key or a click. You can change your mind until the falling piece locks; with no pick, chance decides.</source>
        <translation>Изберете ја следната фигура со тастер или со клик. Може да се премислите додека не легне фигурата што паѓа. Ако не изберете, фигурата се избира случајно.</translation>
    </message>
    <message>
        <source>Player 2 places</source>
        <translation>Играч 2 реди</translation>
    </message>
    <message>
        <source>Move and rotate the piece as it falls.</source>
        <translation>Движете ја и вртете ја фигурата додека паѓа.</translation>
    </message>
    <message>
        <source>Clear rows</source>
        <translation>Полнете редови</translation>
    </message>
    <message>
        <source>One to four full rows give 10, 30, 50 or 80 points. Every 100 points the pieces fall faster. The game ends when a new piece does not fit.</source>
        <translation>За 1, 2, 3 или 4 полни редови добивате 10, 30, 50 или 80 поени. На секои 100 поени фигурите паѓаат побрзо. Играта завршува кога нема место за нова фигура.</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Двајца играчи</translation>
    </message>
    <message>
        <source>One picks, the other places</source>
        <translation>Едниот избира, другиот реди</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Соло</translation>
    </message>
    <message>
        <source>Chance picks, you place</source>
        <translation>Фигурите се случајни, вие редите</translation>
    </message>
    <message>
        <source>Kind computer</source>
        <translation>Добар компјутер</translation>
    </message>
    <message>
        <source>It picks the most useful piece, you place</source>
        <translation>Ја дава најдобрата фигура, вие редите</translation>
    </message>
    <message>
        <source>Hostile computer</source>
        <translation>Злобен компјутер</translation>
    </message>
    <message>
        <source>It picks the most awkward piece, you place</source>
        <translation>Ја дава најлошата фигура, вие редите</translation>
    </message>
    <message>
        <source>You pick</source>
        <translation>Вие избирате</translation>
    </message>
    <message>
        <source>Bury the computer using as few pieces as you can</source>
        <translation>Затрупајте го компјутерот со што помалку фигури</translation>
    </message>
    <message>
        <source>Tetris</source>
        <translation>Тетрис</translation>
    </message>
    <message>
        <source>One picks the pieces, the other places them.</source>
        <translation>Едниот ги избира фигурите, другиот ги реди.</translation>
    </message>
    <message>
        <source>Based on a student&apos;s two-player Tetris for Java and SWT.</source>
        <translation>Според студентски тетрис за двајца, напишан со Java и SWT.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Лево</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Десно</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Сврти</translation>
    </message>
    <message>
        <source>Rotate back</source>
        <translation>Сврти обратно</translation>
    </message>
    <message>
        <source>Fall faster</source>
        <translation>Побрзо</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Спушти</translation>
    </message>
    <message>
        <source>Top piece</source>
        <translation>Горна фигура</translation>
    </message>
    <message>
        <source>Middle piece</source>
        <translation>Средна фигура</translation>
    </message>
    <message>
        <source>Bottom piece</source>
        <translation>Долна фигура</translation>
    </message>
    <message>
        <source>Faster!</source>
        <translation>Побрзо!</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вие</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Случаен избор</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компјутер</translation>
    </message>
    <message>
        <source>Placing pieces</source>
        <translation>Редење фигури</translation>
    </message>
    <message>
        <source>Picking pieces</source>
        <translation>Избор на фигури</translation>
    </message>
    <message>
        <source>Final score: %1</source>
        <translation>Конечен резултат: %1</translation>
    </message>
    <message>
        <source>Level: %1  Score: %2</source>
        <translation>Ниво: %1  Резултат: %2</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Редови: %1</translation>
    </message>
    <message>
        <source>Pieces: %1</source>
        <translation>Фигури: %1</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Редови</translation>
    </message>
    <message>
        <source>Pieces placed</source>
        <translation>Поставени фигури</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Статистика</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Прика&amp;з</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Мрежа</translation>
    </message>
    <message>
        <source>Landing &amp;Shadow</source>
        <translation>&amp;Сенка на фигурата</translation>
    </message>
    <message>
        <source>Tetris for Two</source>
        <translation>Тетрис за двајца</translation>
    </message>
    <message>
        <source>Both play at once. Player 1 is offered three pieces and picks the one that comes next. Player 2 places the falling piece. Who plays which role?</source>
        <translation>Двајцата играат истовремено. Играч 1 ја избира следната фигура од три понудени. Играч 2 ја реди фигурата што паѓа. Кој ќе избира, а кој ќе реди?</translation>
    </message>
    <message>
        <source>The computer is buried!</source>
        <translation>Компјутерот е затрупан!</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Ниво</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Фигури</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n фигура</numerusform>
            <numerusform>%n фигури</numerusform>
            <numerusform>%n фигури</numerusform>
        </translation>
    </message>
    <message>
        <source>Key repeat delay (ms):</source>
        <translation>Доцнење пред повторување, мс:</translation>
    </message>
    <message>
        <source>Key repeat interval (ms):</source>
        <translation>Интервал на повторување, мс:</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Двобој</translation>
    </message>
    <message>
        <source>Swap Seats!</source>
        <translation>Сменете ги местата!</translation>
    </message>
    <message>
        <source>Take turns to bury each other; the higher score wins</source>
        <translation>Редите наизменично; победува оној со повеќе поени</translation>
    </message>
    <message>
        <source>To beat: %1</source>
        <extracomment>%1 is the score that the other player made in the first game of a duel.</extracomment>
        <translation>Противникот има %1</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Подготвени сме</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Нерешено!</translation>
    </message>
    <message>
        <source>Duel: game 1 of 2</source>
        <translation>Двобој: партија 1 од 2</translation>
    </message>
    <message>
        <source>%1 has %2. Now %1 picks from the same offers, and %3 places.</source>
        <extracomment>%1 and %3 are players&apos; names, of either gender, and %2 is &quot;30 points&quot;.</extracomment>
        <translation>%1 има %2. Сега %1 избира од истите фигури, а %3 реди.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <extracomment>%1 is a player&apos;s name, of either gender.</extracomment>
        <translation>%1 победи!</translation>
    </message>
    <message>
        <source>%1 (Versus, left player)</source>
        <extracomment>%1 is what a key does, such as &quot;Rotate&quot;.</extracomment>
        <translation>%1 (натпревар, лев играч)</translation>
    </message>
    <message>
        <source>%1 (Versus, right player)</source>
        <translation>%1 (натпревар, десен играч)</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Во резерва</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n ред</numerusform>
            <numerusform>%n реда</numerusform>
            <numerusform>%n реда</numerusform>
        </translation>
    </message>
    <message>
        <source>More Modes</source>
        <translation>Други режими</translation>
    </message>
    <message>
        <source>One picks the most awkward pieces, and the other places them. Then you change places, and the same offers come again. Whoever scores more while placing wins.</source>
        <translation>Едниот ги избира најнезгодните фигури, а другиот ги реди. Потоа ги менувате местата и се нудат истите фигури. Победува оној што ќе собере повеќе поени додека реди.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Натпревар</translation>
    </message>
    <message>
        <source>Place pieces in your own well, and pick pieces for your rival. Two, three or four rows at once send 1, 2 or 4 rows of rubbish, or cancel rubbish that waits beside your well. Win two games.</source>
        <translation>Редете во своето поле, а избирајте за противничкото. Два, три или четири реда одеднаш праќаат 1, 2 или 4 реда ѓубре или го поништуваат ѓубрето што чека до вашето поле. Победете во две партии.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Спринт</translation>
    </message>
    <message>
        <source>Clear 40 rows against the clock. You see five pieces ahead, and can put one aside for later.</source>
        <translation>Исчистете 40 реда што побрзо. Гледате пет фигури однапред, а една може да ставите во резерва.</translation>
    </message>
    <message>
        <source>Versus the computer</source>
        <translation>Натпревар со компјутерот</translation>
    </message>
    <message>
        <source>Two wells: place in yours, pick for the computer&apos;s</source>
        <translation>Две полиња: редите за себе, избирате за него</translation>
    </message>
    <message>
        <source>Versus for two</source>
        <translation>Натпревар за двајца</translation>
    </message>
    <message>
        <source>Two wells: each picks for the other</source>
        <translation>Две полиња: секој избира за другиот</translation>
    </message>
    <message>
        <source>Clear 40 rows as fast as you can</source>
        <translation>Исчистете 40 реда што побрзо</translation>
    </message>
    <message>
        <source>Freshman</source>
        <translation>Бруцош</translation>
    </message>
    <message>
        <source>Librarian</source>
        <translation>Библиотекарка</translation>
    </message>
    <message>
        <source>Roommate</source>
        <translation>Цимер</translation>
    </message>
    <message>
        <source>Professor</source>
        <translation>Професор</translation>
    </message>
    <message numerus="yes">
        <source>Use at most %n piece(s)</source>
        <translation>
            <numerusform>Потрошете најмногу %n фигура</numerusform>
            <numerusform>Потрошете најмногу %n фигури</numerusform>
            <numerusform>Потрошете најмногу %n фигури</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n row(s)</source>
        <translation>
            <numerusform>Исчистете %n ред</numerusform>
            <numerusform>Исчистете %n реда</numerusform>
            <numerusform>Исчистете %n реда</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Let him clear at most %n row(s)</source>
        <translation>
            <numerusform>Нека исчисти најмногу %n ред</numerusform>
            <numerusform>Нека исчисти најмногу %n реда</numerusform>
            <numerusform>Нека исчисти најмногу %n реда</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stack no higher than %n row(s)</source>
        <translation>
            <numerusform>Куп висок најмногу %n ред</numerusform>
            <numerusform>Куп висок најмногу %n реда</numerusform>
            <numerusform>Куп висок најмногу %n реда</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a combo of %1</source>
        <translation>Направете комбо ×%1</translation>
    </message>
    <message>
        <source>Clear four rows at once</source>
        <translation>Исчистете четири реда одеднаш</translation>
    </message>
    <message numerus="yes">
        <source>Send %n row(s) of rubbish</source>
        <translation>
            <numerusform>Пратете %n ред ѓубре</numerusform>
            <numerusform>Пратете %n реда ѓубре</numerusform>
            <numerusform>Пратете %n реда ѓубре</numerusform>
        </translation>
    </message>
    <message>
        <source>Do not lose a game</source>
        <translation>Не губете ниту една партија</translation>
    </message>
    <message>
        <source>Exam Session</source>
        <translation>Испитна сесија</translation>
    </message>
    <message>
        <source>Twenty stages and four rivals</source>
        <translation>Дваесет нивоа и четворица противници</translation>
    </message>
    <message>
        <source>The Lecture Hall</source>
        <translation>Амфитеатарот</translation>
    </message>
    <message>
        <source>The Library</source>
        <translation>Библиотеката</translation>
    </message>
    <message>
        <source>The Dormitory</source>
        <translation>Студентскиот дом</translation>
    </message>
    <message>
        <source>The Exam Hall</source>
        <translation>Испитната сала</translation>
    </message>
    <message>
        <source>You have passed every exam!</source>
        <translation>Ги положивте сите испити!</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Редете</translation>
    </message>
    <message>
        <source>Fill a row to clear it. Each stage has its own task, written above the well.</source>
        <translation>Наполнете ред за да го исчистите. Секое ниво има своја задача, напишана над полето.</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Избирајте</translation>
    </message>
    <message>
        <source>In most stages you also pick your next piece, with a key or a click. With no pick, chance decides.</source>
        <translation>Во повеќето нивоа сами ја избирате и следната фигура, со тастер или со клик. Ако не изберете, таа е случајна.</translation>
    </message>
    <message>
        <source>Beat your rivals</source>
        <translation>Победете ги противниците</translation>
    </message>
    <message>
        <source>Against a rival, you pick for their well. Two or more rows at once send them rubbish. So does a combo: three pieces, one after another, that each clear a row.</source>
        <translation>Во натпревар избирате фигури за противникот. Ако исчистите два или повеќе реда одеднаш, му праќате ѓубре. Истото го прави и комбо: три фигури едноподруго чистат по еден ред.</translation>
    </message>
    <message>
        <source>The part of Petka that uses the network is missing. Install Petka again.</source>
        <translation>Недостига делот од Петка што работи со мрежата. Инсталирајте ја Петка одново.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Домаќин</translation>
    </message>
    <message>
        <source>Waiting for a guest</source>
        <translation>Се чека гостин</translation>
    </message>
    <message>
        <source>On the other computer, open Tetris, choose Two Computers and then Join a Game, and type this code:</source>
        <translation>На другиот компјутер отворете го Тетрис, изберете „Два компјутера“, па „Приклучи се“, и внесете го овој код:</translation>
    </message>
    <message>
        <source>Calling the host…</source>
        <translation>Се бара домаќинот…</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Поврзани сте</translation>
    </message>
    <message>
        <source>The link is lost</source>
        <translation>Врската е прекината</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Да се напушти играта?</translation>
    </message>
    <message>
        <source>It ends for both of you.</source>
        <translation>Играта ќе заврши на двата компјутера.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Напушти</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message numerus="yes">
        <source>The guest has %n second(s) to come back.</source>
        <translation>
            <numerusform>Гостинот има %n секунда за да се врати.</numerusform>
            <numerusform>Гостинот има %n секунди за да се врати.</numerusform>
            <numerusform>Гостинот има %n секунди за да се врати.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for the other player…</source>
        <translation>Се чека другиот играч…</translation>
    </message>
    <message>
        <source>%1 wants a rematch!</source>
        <extracomment>%1 is a player&apos;s name, of either gender.</extracomment>
        <translation>%1 бара реванш!</translation>
    </message>
    <message>
        <source>This code has a mistake in it. Check each letter and digit against the host&apos;s screen.</source>
        <translation>Во кодот има грешка. Споредете го секој знак со екранот на домаќинот.</translation>
    </message>
    <message>
        <source>Type the code that the host&apos;s screen shows.</source>
        <translation>Внесете го кодот од екранот на домаќинот.</translation>
    </message>
    <message>
        <source>An address looks like 192.168.1.5 or 192.168.1.5:24680.</source>
        <translation>Адресата изгледа вака: 192.168.1.5 или 192.168.1.5:24680.</translation>
    </message>
    <message>
        <source>An address needs the host&apos;s PIN, of 1 to 9 digits.</source>
        <translation>Со адресата треба и ПИН-от на домаќинот, од 1 до 9 цифри.</translation>
    </message>
    <message>
        <source>Join a Game</source>
        <translation>Приклучи се</translation>
    </message>
    <message>
        <source>Code:</source>
        <translation>Код:</translation>
    </message>
    <message>
        <source>Address:</source>
        <translation>Адреса:</translation>
    </message>
    <message>
        <source>PIN:</source>
        <translation>ПИН:</translation>
    </message>
    <message>
        <source>Type or paste the code that the host&apos;s screen shows.</source>
        <translation>Внесете го или залепете го кодот од екранот на домаќинот.</translation>
    </message>
    <message>
        <source>Or leave the code empty, and give the host&apos;s name or address, and the PIN.</source>
        <translation>Или оставете го кодот празен, па внесете ги името или адресата на неговиот компјутер и ПИН-от.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Приклучи се</translation>
    </message>
    <message>
        <source>Host a Game</source>
        <translation>Создај игра</translation>
    </message>
    <message>
        <source>Show the Code</source>
        <translation>Покажи го кодот</translation>
    </message>
    <message>
        <source>Two Computers</source>
        <translation>Два компјутера</translation>
    </message>
    <message>
        <source>Play with somebody at another computer on the same network. One of you hosts the game and is shown a code. The other joins with that code.</source>
        <translation>Играјте со некого на друг компјутер во истата мрежа. Едниот создава игра и добива код. Другиот се приклучува со тој код.</translation>
    </message>
    <message>
        <source>Copy the Code</source>
        <translation>Копирај го кодот</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Копирано</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <translation>Адреса: %1</translation>
    </message>
    <message>
        <source>PIN: %1</source>
        <translation>ПИН: %1</translation>
    </message>
    <message>
        <source>At the other computer: %1</source>
        <translation>На другиот компјутер: %1</translation>
    </message>
    <message>
        <source>You pick first, and the guest places.</source>
        <translation>Прво вие избирате, а гостинот реди.</translation>
    </message>
    <message>
        <source>You place first, and the host picks.</source>
        <translation>Прво вие редите, а домаќинот избира.</translation>
    </message>
    <message>
        <source>The host starts the game.</source>
        <translation>Играта ја започнува домаќинот.</translation>
    </message>
    <message>
        <source>Port %1 is in use. Choose another, or close the program that has it.</source>
        <translation>Портата %1 е зафатена. Изберете друга или затворете ја програмата што ја користи.</translation>
    </message>
    <message>
        <source>Petka cannot wait for a guest at this address and port. The address has to be one of this computer&apos;s own.</source>
        <translation>На оваа адреса и порта не може да се чека гостин. Адресата мора да му припаѓа на овој компјутер.</translation>
    </message>
    <message>
        <source>Nobody answers. Check that the host&apos;s screen still shows the code, that you are on the same network, and that the host&apos;s firewall lets Petka through.</source>
        <translation>Никој не одговара. Проверете дали кодот сѐ уште е на екранот на домаќинот, дали сте во иста мрежа и дали неговиот заштитен ѕид ја пропушта Петка.</translation>
    </message>
    <message>
        <source>Something has answered at this address, but it is not Petka.</source>
        <translation>На оваа адреса одговара друга програма, а не Петка.</translation>
    </message>
    <message>
        <source>The host has another version of Petka. Install the same version on both computers.</source>
        <translation>Домаќинот има друга верзија на Петка. Инсталирајте ја истата верзија на двата компјутера.</translation>
    </message>
    <message>
        <source>The PIN is wrong. Each new game has a new code and a new PIN.</source>
        <translation>ПИН-от е погрешен. Секоја нова игра има нов код и нов ПИН.</translation>
    </message>
    <message>
        <source>The seat is taken: somebody else has joined this game.</source>
        <translation>Местото е зафатено: некој друг веќе се приклучи на оваа игра.</translation>
    </message>
    <message>
        <source>The link did not come back within a minute.</source>
        <translation>Врската не се обнови во рок од една минута.</translation>
    </message>
    <message>
        <source>%1 is no longer in the game.</source>
        <extracomment>%1 is a player&apos;s name, of either gender.</extracomment>
        <translation>%1 веќе не е во играта.</translation>
    </message>
    <message>
        <source>Your next piece</source>
        <translation>Следна фигура</translation>
    </message>
    <message>
        <source>Pick for your rival</source>
        <translation>Изберете за противникот</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>Ниво: %1</translation>
    </message>
    <message>
        <source>Game won!</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>Buried!</source>
        <translation>Затрупано!</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Партија %1</translation>
    </message>
    <message>
        <source>Win two games. Clear two rows or more at once to send rubbish</source>
        <translation>Победете во две партии. Чистете по два или повеќе реда за да пратите ѓубре</translation>
    </message>
    <message>
        <source>You place</source>
        <translation>Вие редите</translation>
    </message>
    <message>
        <source>Four at once!</source>
        <translation>Четири реда!</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>Комбо ×%1</translation>
    </message>
    <message>
        <source>Rubbish: %1</source>
        <translation>Ѓубре: %1</translation>
    </message>
    <message>
        <source>Clear 40 rows. Your best time is %1</source>
        <translation>Исчистете 40 реда. Вашето најдобро време е %1</translation>
    </message>
    <message>
        <source>Held piece</source>
        <translation>Резерва</translation>
    </message>
    <message>
        <source>Next pieces</source>
        <translation>Следни фигури</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Парички</translation>
    </message>
    <message>
        <source>Rubbed out</source>
        <translation>Избришано</translation>
    </message>
    <message>
        <source>Four rows at once</source>
        <translation>По четири реда</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Комбо</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунди</translation>
    </message>
    <message>
        <source>Pieces used</source>
        <translation>Потрошени фигури</translation>
    </message>
    <message>
        <source>Chance picks</source>
        <translation>Случаен избор</translation>
    </message>
    <message>
        <source>A friend picks</source>
        <translation>Избира другар</translation>
    </message>
    <message>
        <source>A foe picks</source>
        <translation>Избира злобник</translation>
    </message>
    <message>
        <source>Change your piece</source>
        <translation>Сменете ја фигурата</translation>
    </message>
    <message>
        <source>Pick your next piece</source>
        <translation>Изберете ја следната</translation>
    </message>
    <message>
        <source>Offers to come</source>
        <translation>Следни фигури</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Уште %1</translation>
    </message>
    <message>
        <source>Your rival has won</source>
        <translation>Противникот победи</translation>
    </message>
    <message>
        <source>All 40 rows!</source>
        <translation>Сите 40 реда!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Времето истече!</translation>
    </message>
    <message>
        <source>No pieces left!</source>
        <translation>Нема повеќе фигури!</translation>
    </message>
    <message>
        <source>Host a game on your network, or join one</source>
        <translation>Играјте со некого преку домашната мрежа</translation>
    </message>
    <message>
        <source>%1 is taking a break. The game will go on when they are back.</source>
        <extracomment>%1 is a player&apos;s name, of either gender.</extracomment>
        <translation>%1 направи пауза. Играта ќе продолжи кога ќе се врати.</translation>
    </message>
    <message>
        <source>Could not connect</source>
        <translation>Поврзувањето не успеа</translation>
    </message>
    <message numerus="yes">
        <source>Trying to connect again. %n second(s) left.</source>
        <translation>
            <numerusform>Се обидуваме повторно да се поврземе. Уште %n секунда.</numerusform>
            <numerusform>Се обидуваме повторно да се поврземе. Уште %n секунди.</numerusform>
            <numerusform>Се обидуваме повторно да се поврземе. Уште %n секунди.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left player picks</source>
        <translation>Избира левиот играч</translation>
    </message>
    <message>
        <source>Right player picks</source>
        <translation>Избира десниот играч</translation>
    </message>
    <message>
        <source>This computer is not on a home network, so only another Petka on it can join.</source>
        <translation>Овој компјутер не е во домашна мрежа, па може да се приклучи само друга Петка на него.</translation>
    </message>
    <message>
        <source>There have been too many wrong PINs. Try again in 20 seconds.</source>
        <translation>ПИН-от е згрешен премногу пати. Обидете се повторно за 20 секунди.</translation>
    </message>
    <message>
        <source>It counts as a loss for you, and as a win for the other player.</source>
        <translation>Тоа се смета за ваш пораз и за победа на другиот играч.</translation>
    </message>
    <message>
        <source>The two computers no longer show the same game. Install the same version of Petka on both.</source>
        <translation>Двата компјутера веќе не ја прикажуваат истата игра. На двата инсталирајте ја истата верзија на Петка.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Врати фигура</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Помести</translation>
    </message>
    <message>
        <source>Pick a piece</source>
        <translation>Избери фигура</translation>
    </message>
    <message>
        <source>Tied hands: no turning</source>
        <translation>Врзани раце: нема вртење</translation>
    </message>
    <message>
        <source>Hiccups: the piece turns by itself</source>
        <translation>Икање: фигурата се врти сама</translation>
    </message>
    <message>
        <source>Rows cleared</source>
        <translation>Исчистени редови</translation>
    </message>
    <message>
        <source>I have read one page. I know it all!</source>
        <translation>Прочитав една страница. Сѐ знам!</translation>
    </message>
    <message>
        <source>Shh! You will lose very quietly.</source>
        <translation>Пссст! Ќе изгубите сосема тивко.</translation>
    </message>
    <message>
        <source>The loser does the dishes!</source>
        <translation>Кој ќе изгуби, ги мие садовите!</translation>
    </message>
    <message>
        <source>Sit down, colleague. This will not take long.</source>
        <translation>Седнете, колега. Нема да трае долго.</translation>
    </message>
    <message>
        <source>A little piece has a big dream: a diploma. Four exams stand in the way.</source>
        <translation>Една мала фигура има голем сон: да дипломира. Ја чекаат четири испити.</translation>
    </message>
    <message>
        <source>The Freshman is sure of getting the only 5 in the hall.</source>
        <translation>Бруцошот е сигурен дека единствената петка ќе биде негова.</translation>
    </message>
    <message>
        <source>One exam is passed! The next one needs a whole heap of books.</source>
        <translation>Првиот испит е положен! За следниот треба да се прочита цел куп книги.</translation>
    </message>
    <message>
        <source>The Librarian will not stand for a single gap on the shelves.</source>
        <translation>Библиотекарката не трпи ниту една празнина на полиците.</translation>
    </message>
    <message>
        <source>Home at last. One quiet night&apos;s sleep is all that is needed.</source>
        <translation>Конечно дома! Сега ѝ треба само добар сон.</translation>
    </message>
    <message>
        <source>But the Roommate is throwing a party!</source>
        <translation>Но цимерот прави забава!</translation>
    </message>
    <message>
        <source>The day of the last exam. Yesterday&apos;s rivals have come to cheer.</source>
        <translation>Денот на последниот испит. Вчерашните противници дојдоа да навиваат.</translation>
    </message>
    <message>
        <source>The Professor has saved the hardest questions for the end.</source>
        <translation>Професорот ги оставил најтешките прашања за крај.</translation>
    </message>
</context>
<context>
    <name>TetrisParts</name>
    <message>
        <source>Rubbish</source>
        <translation>Ѓубре</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Паричка</translation>
    </message>
    <message>
        <source>Star block, to rub out</source>
        <translation>Коцка со ѕвезда: треба да се избрише</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Коцка</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n row(s)</source>
        <translation>
            <numerusform>Исчистете %n ред</numerusform>
            <numerusform>Исчистете %n реда</numerusform>
            <numerusform>Исчистете %n реда</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig out %n coin(s)</source>
        <translation>
            <numerusform>Ископајте %n паричка</numerusform>
            <numerusform>Ископајте %n парички</numerusform>
            <numerusform>Ископајте %n парички</numerusform>
        </translation>
    </message>
    <message>
        <source>Rub out every star block</source>
        <translation>Избришете ги сите коцки со ѕвезда</translation>
    </message>
    <message numerus="yes">
        <source>Clear four rows at once %n time(s)</source>
        <translation>
            <numerusform>Исчистете четири реда одеднаш %n пат</numerusform>
            <numerusform>Исчистете четири реда одеднаш %n пати</numerusform>
            <numerusform>Исчистете четири реда одеднаш %n пати</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n combo(s)</source>
        <translation>
            <numerusform>Направете комбо %n пат</numerusform>
            <numerusform>Направете комбо %n пати</numerusform>
            <numerusform>Направете комбо %n пати</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place %n piece(s)</source>
        <translation>
            <numerusform>Поставете %n фигура</numerusform>
            <numerusform>Поставете %n фигури</numerusform>
            <numerusform>Поставете %n фигури</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold out for %1</source>
        <translation>Издржете %1</translation>
    </message>
    <message>
        <source>Empty the well with the given pieces</source>
        <translation>Испразнете го полето со дадените фигури</translation>
    </message>
    <message numerus="yes">
        <source>Bury your rival within %n piece(s)</source>
        <translation>
            <numerusform>Затрупајте го противникот со најмногу %n фигура</numerusform>
            <numerusform>Затрупајте го противникот со најмногу %n фигури</numerusform>
            <numerusform>Затрупајте го противникот со најмногу %n фигури</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat your rival</source>
        <translation>Победете го противникот</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Фигури</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>Фигура %1</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Противник</translation>
    </message>
    <message>
        <source>The rival&apos;s time for a move</source>
        <translation>Време на противникот за потег</translation>
    </message>
    <message>
        <source>Who picks the pieces</source>
        <translation>Кој ги избира фигурите</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>Играчот</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Случаен избор</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Другар</translation>
    </message>
    <message>
        <source>A foe</source>
        <translation>Злобник</translation>
    </message>
    <message>
        <source>Extra speed</source>
        <translation>Дополнителна брзина</translation>
    </message>
    <message>
        <source>Rising floor</source>
        <translation>Кревање на подот</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n поен</numerusform>
            <numerusform>%n поени</numerusform>
            <numerusform>%n поени</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Игри</translation>
    </message>
    <message>
        <source>&amp;All Games</source>
        <translation>&amp;Сите игри</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Излез</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Поставки</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Јазик</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Цел екран</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Без звук</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Опции…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>П&amp;омош</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Како се игра?</translation>
    </message>
    <message>
        <source>&amp;About Petka</source>
        <translation>&amp;За Петка</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>Иг&amp;рачи…</translation>
    </message>
    <message>
        <source>&amp;Record Book</source>
        <translation>Ин&amp;декс</translation>
    </message>
    <message>
        <source>Re&amp;store…</source>
        <translation>&amp;Врати од копија…</translation>
    </message>
    <message>
        <source>&amp;Aids…</source>
        <translation>По&amp;магала…</translation>
    </message>
    <message>
        <source>Leave Full Screen</source>
        <translation>Излез од цел екран</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>И&amp;звези напредок…</translation>
    </message>
    <message>
        <source>I&amp;mport…</source>
        <translation>&amp;Увези напредок…</translation>
    </message>
</context>
<context>
    <name>Workshop</name>
    <message>
        <source>Workshop</source>
        <translation>Работилница</translation>
    </message>
    <message>
        <source>Make a stage, or play one from the family’s shelf</source>
        <translation>Направете ниво или играјте некое од семејната полица</translation>
    </message>
    <message>
        <source>Your stage has been passed by: %1</source>
        <extracomment>%1 is the name of a player, of either gender, or several names.</extracomment>
        <translation>Кој го помина вашето ниво: %1</translation>
    </message>
    <message>
        <source>%1 has a new stage for you!</source>
        <extracomment>%1 is a player&apos;s name, of either gender.</extracomment>
        <translation>%1 има ново ниво за вас!</translation>
    </message>
    <message>
        <source>%1 is ahead of you on your own stage!</source>
        <extracomment>%1 is a player&apos;s name, of either gender.</extracomment>
        <translation>%1 ве надмина на вашето ниво!</translation>
    </message>
    <message>
        <source>The Shelf</source>
        <translation>Полица</translation>
    </message>
    <message>
        <source>Fix It</source>
        <translation>Поправи</translation>
    </message>
    <message>
        <source>All the parts</source>
        <translation>Сите делови</translation>
    </message>
    <message>
        <source>The stage’s name</source>
        <translation>Име на нивото</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Another Name</source>
        <translation>Друго име</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Пример</translation>
    </message>
    <message>
        <source>Start from a copy</source>
        <translation>Почнете од копија</translation>
    </message>
    <message>
        <source>Every stage that you pass in the campaign is added here. Your drafts wait on the shelf.</source>
        <translation>Секое ниво што ќе го поминете во кампањата се додава тука. Вашите нацрти чекаат на полицата.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Цртајте</translation>
    </message>
    <message>
        <source>Pick a picture under the map, and draw. The right mouse button erases. Every stroke is saved, and can be undone.</source>
        <translation>Изберете сликичка под мапата и цртајте. Десното копче на глувчето брише. Секој потег се зачувува и може да се поништи.</translation>
    </message>
    <message>
        <source>Pass it</source>
        <translation>Поминете го</translation>
    </message>
    <message>
        <source>Play, or F5, starts your stage, and F5 brings you back. The robot tries it too, and says how hard it is.</source>
        <translation>„Играј“ или F5 го пушта нивото, а F5 ве враќа назад. И роботот може да го проба и да каже колку е тешко.</translation>
    </message>
    <message>
        <source>Share it</source>
        <translation>Споделете го</translation>
    </message>
    <message>
        <source>A stage that you have passed can go on the shelf. The family then sees it, and tries to beat your run.</source>
        <translation>Ниво што сте го поминале може да го ставите на полицата. Тогаш семејството го гледа и се обидува да ве надмине.</translation>
    </message>
    <message>
        <source>Keys: the arrows move, Space draws, Delete erases, and Page Up and Page Down change the picture. On a gamepad: A draws, X erases, Y undoes, LB and RB change the picture, and Start plays.</source>
        <translation>Тастатура: со стрелките се движите, Спејс црта, Delete брише, а Page Up и Page Down ја менуваат сликичката. Џојстик: A црта, X брише, Y поништува, LB и RB ја менуваат сликичката, а Start ја почнува играта.</translation>
    </message>
    <message>
        <source>Drag a thing to another place.</source>
        <translation>Повлечете предмет на друго место.</translation>
    </message>
    <message>
        <source>Click or drag to erase.</source>
        <translation>Кликнете или влечете за да бришете.</translation>
    </message>
    <message>
        <source>%1. Drag from corner to corner.</source>
        <translation>%1. Повлечете од агол до агол.</translation>
    </message>
    <message>
        <source>%1. Click an area to fill it.</source>
        <translation>%1. Кликнете на површина за да ја пополните.</translation>
    </message>
    <message>
        <source>%1. Click or drag on the map, and then press Play.</source>
        <translation>%1. Кликнете или влечете по мапата, па притиснете „Играј“.</translation>
    </message>
    <message>
        <source>Easy!</source>
        <translation>Лесно!</translation>
    </message>
    <message>
        <source>Just right!</source>
        <translation>Таман!</translation>
    </message>
    <message>
        <source>Hard!</source>
        <translation>Тешко!</translation>
    </message>
    <message>
        <source>Too hard for the robot!</source>
        <translation>Претешко за роботот!</translation>
    </message>
    <message>
        <source>%1 In %2 tries it passed %3 as an expert and %4 as a beginner.</source>
        <translation>%1 Успешни обиди од %2: како мајстор %3, како почетник %4.</translation>
    </message>
    <message>
        <source>The map has room for only nine of these. Erase one first.</source>
        <translation>На мапата има место само за девет вакви. Прво избришете некое.</translation>
    </message>
    <message>
        <source>Click in a room to give it waves of enemies. Then press Waves again.</source>
        <translation>Кликнете во просторија за да додадете бранови непријатели. Потоа пак притиснете „Бранови“.</translation>
    </message>
    <message>
        <source>You have passed it, so it can go on the shelf.</source>
        <translation>Го поминавте, па може да го ставите на полицата.</translation>
    </message>
    <message>
        <source>The robot is playing your stage…</source>
        <translation>Роботот го игра вашето ниво…</translation>
    </message>
    <message>
        <source>First pass it yourself</source>
        <translation>Прво поминете го сами</translation>
    </message>
    <message>
        <source>Then it can go on the family’s shelf, and your run is the one to beat.</source>
        <translation>Потоа може да го ставите на семејната полица, а другите ќе се обидат да ве надминат.</translation>
    </message>
    <message>
        <source>Start from a Copy…</source>
        <translation>Почни од копија…</translation>
    </message>
    <message>
        <source>Save as a File…</source>
        <translation>Зачувај во датотека…</translation>
    </message>
    <message>
        <source>Let the robot try it</source>
        <translation>Нека проба роботот</translation>
    </message>
    <message>
        <source>To the Shelf</source>
        <translation>На полица</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Молив</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Правоаголник</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Пополнување</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Преместување</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Гума</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Зголеми</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Намали</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цел</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Пресврти</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Музика</translation>
    </message>
    <message>
        <source>For a 5</source>
        <extracomment>The page of the two extra goals, which raise a pass from 3 to the mark 5.</extracomment>
        <translation>За петка</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Повеќе</translation>
    </message>
    <message>
        <source>In the Family Cup</source>
        <translation>Во Семејниот куп</translation>
    </message>
    <message>
        <source>Not an event</source>
        <translation>Не учествува</translation>
    </message>
    <message>
        <source>Event: the fastest wins</source>
        <translation>Дисциплина: победува најбрзиот</translation>
    </message>
    <message>
        <source>Event: the best score wins</source>
        <translation>Дисциплина: победува кој има најмногу поени</translation>
    </message>
    <message>
        <source>Time for a try</source>
        <translation>Време за обид</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>The low end of a slider, at which a time limit or another setting is switched off.</extracomment>
        <translation>Нема</translation>
    </message>
    <message>
        <source>Extra goal %1</source>
        <translation>Дополнителна цел %1</translation>
    </message>
    <message>
        <source>How much</source>
        <translation>Колку</translation>
    </message>
    <message>
        <source>The pack is too large</source>
        <translation>Пакетот е преголем</translation>
    </message>
    <message>
        <source>A pack can have 100 stages and 1 MB. Choose fewer.</source>
        <translation>Пакетот може да има 100 нивоа и 1 МБ. Изберете помалку.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Копирано</translation>
    </message>
    <message>
        <source>Paste it into a message. Whoever gets it copies the message, and presses Paste in the workshop.</source>
        <translation>Залепете го во порака. Кој ќе ја добие, нека ја копира и нека притисне „Залепи“ во работилницата.</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>Зачувување во датотека</translation>
    </message>
    <message>
        <source>my stages</source>
        <translation>мои нивоа</translation>
    </message>
    <message>
        <source>my stage</source>
        <translation>мое ниво</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Зачувано</translation>
    </message>
    <message>
        <source>Whoever gets the file drops it on Petka’s window, or opens it in the workshop.</source>
        <translation>Кој ќе ја добие датотеката, нека ја довлече во прозорецот на Петка или нека ја отвори во работилницата.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Не е зачувано</translation>
    </message>
    <message>
        <source>The file cannot be written. The folder may be missing or read-only, or the disk full.</source>
        <translation>Датотеката не може да се запише. Можеби папката ја нема или е само за читање, или дискот е полн.</translation>
    </message>
    <message>
        <source>Your draft</source>
        <translation>Ваш нацрт</translation>
    </message>
    <message>
        <source>Make a stage</source>
        <translation>Направете ниво</translation>
    </message>
    <message>
        <source>Choose the stages of the pack</source>
        <translation>Изберете нивоа за пакетот</translation>
    </message>
    <message>
        <source>The family’s shelf</source>
        <translation>Семејна полица</translation>
    </message>
    <message>
        <source>Which stages to show</source>
        <translation>Кои нивоа да се прикажат</translation>
    </message>
    <message>
        <source>All stages</source>
        <translation>Сите нивоа</translation>
    </message>
    <message>
        <source>Bring It Back</source>
        <translation>Врати го</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Залепи</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Отвори…</translation>
    </message>
    <message>
        <source>Open a stage or a pack</source>
        <translation>Отворање ниво или пакет</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копирај</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Зачувај…</translation>
    </message>
    <message>
        <source>Pack</source>
        <extracomment>A button. A pack is several stages that are sent or played together.</extracomment>
        <translation>Пакет</translation>
    </message>
    <message>
        <source>Nobody has a record here yet.</source>
        <translation>Тука сѐ уште никој нема рекорд.</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>Уреди копија</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Избриши</translation>
    </message>
    <message>
        <source>Delete this stage?</source>
        <translation>Да се избрише ова ниво?</translation>
    </message>
    <message>
        <source>You can bring it back until you leave the workshop, and later with Restore.</source>
        <translation>Може да го вратите додека сте во работилницата, а подоцна со „Врати од копија“.</translation>
    </message>
    <message>
        <source>Terrain of all waves</source>
        <translation>Терен за сите бранови</translation>
    </message>
    <message>
        <source>Addition to wave %1 of %2</source>
        <translation>Додаток на бранот %1 од %2</translation>
    </message>
    <message>
        <source>Wave %1 of %2</source>
        <translation>Бран %1 од %2</translation>
    </message>
    <message>
        <source>Previous wave</source>
        <translation>Претходен бран</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>Следен бран</translation>
    </message>
    <message>
        <source>Add a Wave</source>
        <translation>Додај бран</translation>
    </message>
    <message>
        <source>Remove this wave</source>
        <translation>Отстрани го овој бран</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Прескокни</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Висина</translation>
    </message>
    <message>
        <source>Score as many points as you can</source>
        <translation>Освојте што повеќе поени</translation>
    </message>
    <message>
        <source>Your part of the shelf is full. Delete a stage to make room.</source>
        <translation>Вашиот дел од полицата е полн. Избришете некое ниво за да направите место.</translation>
    </message>
    <message>
        <source>Put on the Shelf</source>
        <translation>Стави на полица</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Временско ограничување</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Бранови</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Брзина</translation>
    </message>
    <message>
        <source>There is no stage here. Copy the whole message or file, and try again.</source>
        <translation>Тука нема ниво. Копирајте ја целата порака или датотека и обидете се повторно.</translation>
    </message>
    <message>
        <source>A draws, X erases, Y undoes, LB and RB change the picture, and Start plays.</source>
        <translation>A црта, X брише, Y враќа, LB и RB ја менуваат сликата, а Start ја почнува играта.</translation>
    </message>
    <message>
        <source>Space draws, Delete erases, Page Up and Page Down change the picture, and F5 plays.</source>
        <translation>Спејс црта, Delete брише, Page Up и Page Down ја менуваат сликата, а F5 ја почнува играта.</translation>
    </message>
    <message>
        <source>The stage is not ready yet</source>
        <translation>Нивото сѐ уште не е готово</translation>
    </message>
    <message>
        <source>Stage %1 of %2</source>
        <translation>Ниво %1 од %2</translation>
    </message>
</context>
<context>
    <name>petka::AboutDialog</name>
    <message>
        <source>About Petka</source>
        <translation>За Петка</translation>
    </message>
    <message>
        <source>Petka %1</source>
        <translation>Петка %1</translation>
    </message>
    <message>
        <source>A five is the top school mark. Petka remakes five games that students wrote for their courses. The ideas are theirs; the code, art, sounds and levels are new.</source>
        <translation>Петката е највисоката училишна оценка. Петка оживува пет игри што ги напишале студенти за своите предмети. Идеите се нивни, а кодот, цртежите, звуците и нивоата се нови.</translation>
    </message>
</context>
<context>
    <name>petka::Gamepads</name>
    <message>
        <source>Petka does not know the buttons of the gamepad “%1”. Add its mapping to %2, and plug it in again.</source>
        <extracomment>%1 is the name of a device, and %2 the path of a file. A mapping is a line that says which button is which.</extracomment>
        <translation>Петка не ги познава копчињата на џојстикот „%1“. Додајте го неговиот распоред во %2 и приклучете го повторно.</translation>
    </message>
</context>
<context>
    <name>petka::HomePage</name>
    <message>
        <source>Petka</source>
        <translation>Петка</translation>
    </message>
    <message>
        <source>Five student games, back for top marks</source>
        <translation>Пет студентски игри за чиста петка</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Следно: %1</translation>
    </message>
    <message>
        <source>Go for a 5: %1</source>
        <translation>За петка: %1</translation>
    </message>
    <message>
        <source>Fives all the way!</source>
        <translation>Чисти петки!</translation>
    </message>
    <message>
        <source>A game is waiting for you</source>
        <translation>Ве чека започната игра</translation>
    </message>
</context>
<context>
    <name>petka::MainWindow</name>
    <message>
        <source>Petka</source>
        <translation>Петка</translation>
    </message>
</context>
</TS>
