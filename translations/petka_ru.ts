<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>Adventures</name>
    <message>
        <source>Game Menu</source>
        <translation>Меню игры</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message numerus="yes">
        <source>Colleague, you have passed the exam with %n point(s) in all!</source>
        <translation>
            <numerusform>Коллега, вы сдали экзамен и набрали %n очко!</numerusform>
            <numerusform>Коллега, вы сдали экзамен и набрали %n очка!</numerusform>
            <numerusform>Коллега, вы сдали экзамен и набрали %n очков!</numerusform>
        </translation>
    </message>
    <message>
        <source>Sorry, colleague, you did not pass the exam!</source>
        <translation>Увы, коллега, экзамен вы не сдали!</translation>
    </message>
    <message>
        <source>The map has eaten you.</source>
        <translation>Вас съела карта.</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>Уровень: %1</translation>
    </message>
    <message>
        <source>Barracks</source>
        <translation>Бараки</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Стрельба</translation>
    </message>
    <message>
        <source>You fire the way you face. Or hold the left mouse button to fire toward the pointer.</source>
        <translation>Вы стреляете туда, куда смотрите. Чтобы стрелять в сторону указателя, удерживайте левую кнопку мыши.</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Движение</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Defeat every book and paper to open the exit at the upper left. After the campus and the barracks comes the final exam.</source>
        <translation>Одолейте все книги и листки, чтобы открыть выход слева вверху. После кампуса и бараков вас ждёт итоговый экзамен.</translation>
    </message>
    <message>
        <source>FINKI Adventures</source>
        <translation>Приключения на ФИНКИ</translation>
    </message>
    <message>
        <source>Shoot your way to the final exam.</source>
        <translation>Пробейтесь с боем к итоговому экзамену.</translation>
    </message>
    <message>
        <source>Based on FINKI Adventures by Stefan Todorovski and Metodija Novkovski.</source>
        <translation>По мотивам игры «FINKI Adventures» Стефана Тодоровского и Методии Новковского.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Лёгкий</translation>
    </message>
    <message>
        <source>Fewer, slower enemies, and more coffee</source>
        <translation>Врагов меньше, они медленнее, а кофе больше</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>An ordinary semester</source>
        <translation>Семестр как семестр</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Сложный</translation>
    </message>
    <message>
        <source>More and faster enemies, and little coffee</source>
        <translation>Врагов больше, они быстрее, а кофе мало</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Огонь</translation>
    </message>
    <message>
        <source>Hit boxes</source>
        <translation>Зоны попадания</translation>
    </message>
    <message>
        <source>Move up, or the map will eat you!</source>
        <translation>Идите вверх, иначе карта вас съест!</translation>
    </message>
    <message>
        <source>The exit is open!</source>
        <translation>Выход открыт!</translation>
    </message>
    <message>
        <source>Enemies left: %1</source>
        <translation>Осталось врагов: %1</translation>
    </message>
    <message>
        <source>Points: %1 | Health: %2%</source>
        <translation>Очки: %1 | Здоровье: %2%</translation>
    </message>
    <message>
        <source>Campus Yard</source>
        <translation>Двор кампуса</translation>
    </message>
    <message>
        <source>Exam in B2.2</source>
        <translation>Экзамен в Б2.2</translation>
    </message>
    <message>
        <source>EXAM</source>
        <translation>ЭКЗАМЕН</translation>
    </message>
    <message>
        <source>B%1</source>
        <translation>Б%1</translation>
    </message>
    <message>
        <source>%1, exam passed</source>
        <translation>%1, экзамен сдан</translation>
    </message>
    <message>
        <source>The resit is over, colleague!</source>
        <translation>Коллега, пересдача окончена!</translation>
    </message>
    <message>
        <source>Resit</source>
        <translation>Пересдача</translation>
    </message>
    <message>
        <source>Wave after wave</source>
        <translation>Волна за волной</translation>
    </message>
    <message>
        <source>The exam room, without end. Enemies come from three sides, each wave is stronger, and every fifth brings the boss.</source>
        <translation>Экзамен без конца. Враги идут с трёх сторон, каждая волна сильнее прежней, а в каждой пятой приходит босс.</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Усиления</translation>
    </message>
    <message>
        <source>After a wave, three upgrades lie on the floor. Take your time: walk onto one, and the next wave begins.</source>
        <translation>После волны на полу лежат три усиления. Не спешите: следующая волна начнётся, когда вы наступите на одно из них.</translation>
    </message>
    <message>
        <source>New enemies</source>
        <translation>Новые враги</translation>
    </message>
    <message>
        <source>A red pen keeps its distance, flashes, and shoots. A folder is slow and tough, and three papers fall out of it.</source>
        <translation>Красная ручка держится поодаль, вспыхивает и стреляет. Папка медленная и прочная, из неё выпадают три листка.</translation>
    </message>
    <message>
        <source>Take one upgrade!</source>
        <translation>Возьмите одно усиление!</translation>
    </message>
    <message>
        <source>Resit: wave %1</source>
        <translation>Пересдача: волна %1</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Волна %1</translation>
    </message>
    <message>
        <source>Spread shot</source>
        <translation>Веер</translation>
    </message>
    <message>
        <source>Two more bullets a shot</source>
        <translation>Ещё две пули в залпе</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>Навылет</translation>
    </message>
    <message>
        <source>A bullet flies on after a kill</source>
        <translation>Сбив врага, пуля летит дальше</translation>
    </message>
    <message>
        <source>Rapid fire</source>
        <translation>Беглый огонь</translation>
    </message>
    <message>
        <source>25% more shots</source>
        <translation>На четверть больше выстрелов</translation>
    </message>
    <message>
        <source>Trainers</source>
        <translation>Кроссовки</translation>
    </message>
    <message>
        <source>You run faster</source>
        <translation>Вы бегаете быстрее</translation>
    </message>
    <message>
        <source>Strong argument</source>
        <translation>Веский довод</translation>
    </message>
    <message>
        <source>Bullets hit harder</source>
        <translation>Пули бьют сильнее</translation>
    </message>
    <message>
        <source>Crib sheet</source>
        <translation>Шпаргалка</translation>
    </message>
    <message>
        <source>Stops the next two hits</source>
        <translation>Спасает от двух ударов</translation>
    </message>
    <message>
        <source>A good sleep</source>
        <translation>Крепкий сон</translation>
    </message>
    <message>
        <source>Back to full health</source>
        <translation>Возвращает всё здоровье</translation>
    </message>
    <message>
        <source>From the Checkpoint</source>
        <translation>С последней комнаты</translation>
    </message>
    <message>
        <source>A run with a second try is not ranked.</source>
        <translation>Игра с повторной попыткой не идёт в рекорды.</translation>
    </message>
    <message>
        <source>Retry the Level</source>
        <translation>Повторить уровень</translation>
    </message>
    <message>
        <source>Its display shows what comes next. A dodge takes you through anything.</source>
        <translation>На его экране видно, что будет дальше. Кувырок пронесёт вас сквозь любую атаку.</translation>
    </message>
    <message>
        <source>She splits when she is beaten. Finish one half before you attack the other.</source>
        <translation>После поражения она делится надвое. Добейте одну половину, прежде чем браться за другую.</translation>
    </message>
    <message>
        <source>Shoot the plugs first. A node with no links loses its shield.</source>
        <translation>Сначала стреляйте по штекерам. Узел без связей теряет щит.</translation>
    </message>
    <message>
        <source>You can convince only the one who is speaking. In the end all three speak at once.</source>
        <translation>Убедить можно только того, кто сейчас говорит. В конце заговорят все трое разом.</translation>
    </message>
    <message>
        <source>Shots bounce off a trolley. Let it charge into something, and hit it while it is dazed.</source>
        <translation>Выстрелы отскакивают от тележки. Дайте ей во что-нибудь врезаться и бейте, пока она оглушена.</translation>
    </message>
    <message>
        <source>A stamp lands where you stood. Leave its circle, and hit it as it rests.</source>
        <translation>Печать падает туда, где вы стояли. Выйдите из круга и бейте, пока она отдыхает.</translation>
    </message>
    <message>
        <source>A bookworm is safe under the floor. Wait until it comes up, and dodge its ring of shots.</source>
        <translation>Под полом книжного червя не достать. Дождитесь, пока он вылезет, и берегитесь кольца выстрелов.</translation>
    </message>
    <message>
        <source>Bugs come in swarms. Use the stapler, or shoot a printer: its blast hurts both sides.</source>
        <translation>Баги ходят стаями. Возьмите степлер или выстрелите в принтер, но взрыв заденет и вас.</translation>
    </message>
    <message>
        <source>A clipboard stops shots from the front. Get behind it, or throw the ruler past it.</source>
        <translation>Планшет с зажимом отбивает выстрелы спереди. Зайдите ему за спину или бросьте сквозь него линейку.</translation>
    </message>
    <message>
        <source>Each ring of an alarm clock wakes more enemies. Hunt it down first.</source>
        <translation>Каждый звонок будильника будит новых врагов. Сначала разберитесь с ним.</translation>
    </message>
    <message>
        <source>Books fly straight at you. Shoot as you back away.</source>
        <translation>Книги летят прямо на вас. Стреляйте, отступая.</translation>
    </message>
    <message>
        <source>A paper hangs still, and then darts. Step aside, or dodge.</source>
        <translation>Листок замирает, а потом бросается. Отойдите в сторону или кувыркнитесь.</translation>
    </message>
    <message>
        <source>Red pens shoot from afar. Take cover behind something.</source>
        <translation>Красные ручки стреляют издалека. Спрячьтесь за что-нибудь.</translation>
    </message>
    <message>
        <source>Papers fall out of a folder. Open it from a distance.</source>
        <translation>Из папки выпадают листки. Вскрывайте её издалека.</translation>
    </message>
    <message>
        <source>A virus sprays a spiral. Walk round with it, or hide until it rests.</source>
        <translation>Вирус стреляет по спирали. Идите по кругу вместе с ней или переждите в укрытии.</translation>
    </message>
    <message>
        <source>Glue mends the others. Defeat it first; the laser pointer goes through them all.</source>
        <translation>Клей чинит остальных. Разберитесь сначала с ним: указка бьёт сквозь всех.</translation>
    </message>
    <message>
        <source>Your pages blow away from you. Drive them into a corner, or dodge onto them.</source>
        <translation>Страницы улетают от вас. Загоните их в угол или настигните кувырком.</translation>
    </message>
    <message>
        <source>A projector burns along its red line. Step off the line, or out of its sight.</source>
        <translation>Проектор жжёт вдоль красной линии. Сойдите с неё или спрячьтесь.</translation>
    </message>
    <message>
        <source>No shot stops a manager. Stay out of sight, or there will be a meeting.</source>
        <translation>Менеджера выстрелом не остановить. Не попадайтесь ему на глаза, иначе будет совещание.</translation>
    </message>
    <message>
        <source>Some boxes have eyes. Shoot those from afar.</source>
        <translation>У некоторых коробок есть глаза. По таким стреляйте издалека.</translation>
    </message>
    <message>
        <source>A box scatters pins on the floor. Stop it early, and watch your step.</source>
        <translation>Коробка рассыпает кнопки по полу. Остановите её пораньше и смотрите под ноги.</translation>
    </message>
    <message>
        <source>Find the secret behind a cracked wall</source>
        <translation>Найдите тайник за треснувшей стеной</translation>
    </message>
    <message numerus="yes">
        <source>Take at most %n hit(s)</source>
        <translation>
            <numerusform>Пропустите не больше %n удара</numerusform>
            <numerusform>Пропустите не больше %n ударов</numerusform>
            <numerusform>Пропустите не больше %n ударов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Let your roommate take at most %n hit(s)</source>
        <translation>
            <numerusform>Пусть соседу достанется не больше %n удара</numerusform>
            <numerusform>Пусть соседу достанется не больше %n ударов</numerusform>
            <numerusform>Пусть соседу достанется не больше %n ударов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Let blasts and traps defeat %n enemy(ies)</source>
        <translation>
            <numerusform>Заманите %n врага в ловушку или под взрыв</numerusform>
            <numerusform>Заманите %n врагов в ловушку или под взрыв</numerusform>
            <numerusform>Заманите %n врагов в ловушку или под взрыв</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Be called to at most %n meeting(s)</source>
        <translation>
            <numerusform>Попадите не больше чем на %n совещание</numerusform>
            <numerusform>Попадите не больше чем на %n совещания</numerusform>
            <numerusform>Попадите не больше чем на %n совещаний</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Vault %n bench(es) with a dodge</source>
        <translation>
            <numerusform>Перемахните кувырком через %n скамью</numerusform>
            <numerusform>Перемахните кувырком через %n скамьи</numerusform>
            <numerusform>Перемахните кувырком через %n скамей</numerusform>
        </translation>
    </message>
    <message>
        <source>Four Years</source>
        <translation>Четыре курса</translation>
    </message>
    <message>
        <source>Freshers&apos; Autumn</source>
        <translation>Осень первокурсника</translation>
    </message>
    <message>
        <source>The Long Winter</source>
        <translation>Долгая зима</translation>
    </message>
    <message>
        <source>Spring at Work</source>
        <translation>Весна на работе</translation>
    </message>
    <message>
        <source>The Last Summer</source>
        <translation>Последнее лето</translation>
    </message>
    <message>
        <source>Congratulations, colleague, you have graduated!</source>
        <translation>Поздравляем, коллега, вы получили диплом!</translation>
    </message>
    <message>
        <source>Perks</source>
        <translation>Бонусы</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>Бой</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Комнаты</translation>
    </message>
    <message>
        <source>Doors stay shut until a room is clear. If you fall, only that room starts over. An arrow shows the way. Shoot at cracked walls!</source>
        <translation>Двери закрыты, пока в комнате есть враги. Если вас одолеют, переиграть придётся только эту комнату. Стрелка укажет путь. Стреляйте по треснувшим стенам!</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Игра вдвоём</translation>
    </message>
    <message>
        <source>A second player joins by pressing their fire key, and moves with the arrows. Stand beside a fallen friend to help them up. A second player who presses nothing for 20 seconds leaves the game.</source>
        <translation>Второй игрок жмёт свою клавишу огня и ходит стрелками. Через 20 секунд без нажатий он выходит. Подойдите к упавшему другу, чтобы поднять его.</translation>
    </message>
    <message>
        <source>Thick coat</source>
        <translation>Плотная куртка</translation>
    </message>
    <message>
        <source>Hits hurt 20% less</source>
        <translation>Урон на 20% меньше</translation>
    </message>
    <message>
        <source>Thermos</source>
        <translation>Термос</translation>
    </message>
    <message>
        <source>Coffee heals twice as much</source>
        <translation>Кофе лечит вдвое сильнее</translation>
    </message>
    <message>
        <source>Quick hand</source>
        <translation>Быстрая рука</translation>
    </message>
    <message>
        <source>20% more shots</source>
        <translation>На 20% больше выстрелов</translation>
    </message>
    <message>
        <source>Second wind</source>
        <translation>Второе дыхание</translation>
    </message>
    <message>
        <source>You can dodge again sooner</source>
        <translation>Кувыркаться можно чаще</translation>
    </message>
    <message>
        <source>Ricochet</source>
        <translation>Рикошет</translation>
    </message>
    <message>
        <source>Shots bounce off walls</source>
        <translation>Выстрелы отскакивают от стен</translation>
    </message>
    <message>
        <source>Stops the first hit in each room</source>
        <translation>Отбивает первый удар в каждой комнате</translation>
    </message>
    <message>
        <source>Safety course</source>
        <translation>Инструктаж</translation>
    </message>
    <message>
        <source>Blasts and traps do not hurt you</source>
        <translation>Взрывы и ловушки вам не страшны</translation>
    </message>
    <message>
        <source>Extra session</source>
        <translation>Допсессия</translation>
    </message>
    <message>
        <source>One more try in each stage</source>
        <translation>Ещё одна попытка на каждом уровне</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>A dodge wipes out shots</source>
        <translation>Кувырок стирает выстрелы</translation>
    </message>
    <message>
        <source>Year %1</source>
        <translation>%1-й курс</translation>
    </message>
    <message>
        <source>Each passed exam gives one perk of three. You can change it here at any time.</source>
        <translation>Каждый сданный экзамен даёт один бонус из трёх. Здесь его всегда можно сменить.</translation>
    </message>
    <message>
        <source>The stapler sprays wide, and hits hard from close by.</source>
        <translation>Степлер бьёт веером и силён вблизи.</translation>
    </message>
    <message>
        <source>The ruler goes through enemies, wipes out their shots, and comes back.</source>
        <translation>Линейка проходит сквозь врагов, стирает их выстрелы и возвращается.</translation>
    </message>
    <message>
        <source>The laser pointer is slow, but goes through a whole row, shields and all.</source>
        <translation>Лазерная указка медленная, зато пробивает весь ряд вместе со щитами.</translation>
    </message>
    <message>
        <source>Signatures: %1</source>
        <translation>Подписи: %1</translation>
    </message>
    <message>
        <source>Lamps: %1</source>
        <translation>Лампы: %1</translation>
    </message>
    <message>
        <source>Uploads: %1</source>
        <translation>Загружено: %1</translation>
    </message>
    <message>
        <source>Chapters: %1</source>
        <translation>Главы: %1</translation>
    </message>
    <message>
        <source>Open the locked door</source>
        <translation>Откройте запертую дверь</translation>
    </message>
    <message>
        <source>Find a key</source>
        <translation>Найдите ключ</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>Найдите карточку</translation>
    </message>
    <message>
        <source>Go in to the exam</source>
        <translation>Заходите на экзамен</translation>
    </message>
    <message>
        <source>Get to the exit</source>
        <translation>Доберитесь до выхода</translation>
    </message>
    <message>
        <source>Go on, and clear the way</source>
        <translation>Вперёд, расчистите путь</translation>
    </message>
    <message>
        <source>%1 changes the weapon.</source>
        <translation>%1 — сменить оружие.</translation>
    </message>
    <message>
        <source>Player 2 has left</source>
        <translation>Игрок 2 вышел</translation>
    </message>
    <message>
        <source>Clear!</source>
        <translation>Чисто!</translation>
    </message>
    <message>
        <source>A secret: last year&apos;s exam paper!</source>
        <translation>Тайник: прошлогодние билеты!</translation>
    </message>
    <message>
        <source>Meeting!</source>
        <translation>Совещание!</translation>
    </message>
    <message>
        <source>The bell has rung!</source>
        <translation>Прозвенел звонок!</translation>
    </message>
    <message>
        <source>You could not protect them!</source>
        <translation>Не уберегли!</translation>
    </message>
    <message>
        <source>Knocked out!</source>
        <translation>Нокаут!</translation>
    </message>
    <message>
        <source>Tries left: %1</source>
        <translation>Осталось попыток: %1</translation>
    </message>
    <message>
        <source>%1: move</source>
        <translation>%1: движение</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Кувырок</translation>
    </message>
    <message>
        <source>Next weapon</source>
        <translation>Другое оружие</translation>
    </message>
    <message>
        <source>%1 or mouse: fire</source>
        <translation>%1 или мышь: огонь</translation>
    </message>
    <message>
        <source>%1 or right click: dodge</source>
        <translation>%1 или правая кнопка: кувырок</translation>
    </message>
    <message>
        <source>%1: weapon</source>
        <translation>%1: оружие</translation>
    </message>
    <message>
        <source>%1: fire</source>
        <translation>%1: огонь</translation>
    </message>
    <message>
        <source>%1: dodge</source>
        <translation>%1: кувырок</translation>
    </message>
    <message>
        <source>Keep ahead of the map as it scrolls. Coffee restores health. The arrows move you too.</source>
        <translation>Не отставайте от движущейся карты. Кофе восстанавливает здоровье. Стрелки тоже работают.</translation>
    </message>
    <message>
        <source>Waves without end, for one or two</source>
        <translation>Волны без конца, в одиночку или вдвоём</translation>
    </message>
    <message>
        <source>Esc: menu</source>
        <translation>Esc: меню</translation>
    </message>
    <message>
        <source>Player 2: %1%</source>
        <translation>Игрок 2: %1%</translation>
    </message>
    <message>
        <source>A dodge takes you over anything this low.</source>
        <translation>Через такую низкую преграду можно перемахнуть кувырком.</translation>
    </message>
    <message>
        <source>Pass on the first try</source>
        <translation>Пройдите с первой попытки</translation>
    </message>
    <message>
        <source>Left stick: move</source>
        <translation>Левый стик: движение</translation>
    </message>
    <message>
        <source>%1 or right stick: fire</source>
        <translation>%1 или правый стик: огонь</translation>
    </message>
    <message>
        <source>%1: pause</source>
        <translation>%1: пауза</translation>
    </message>
    <message>
        <source>On a gamepad the left stick moves, and the right stick aims and fires.</source>
        <translation>На геймпаде левым стиком вы двигаетесь, а правым целитесь и стреляете.</translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s) to a degree, for one or two</source>
        <translation>
            <numerusform>%n уровень до диплома, можно вдвоём</numerusform>
            <numerusform>%n уровня до диплома, можно вдвоём</numerusform>
            <numerusform>%n уровней до диплома, можно вдвоём</numerusform>
        </translation>
    </message>
    <message>
        <source>Pages to catch: %1</source>
        <translation>Осталось поймать страниц: %1</translation>
    </message>
    <message>
        <source>Enemies: %1  ·  Pages: %2</source>
        <translation>Враги: %1  ·  Страницы: %2</translation>
    </message>
    <message>
        <source>You have passed the exam!</source>
        <translation>Экзамен сдан!</translation>
    </message>
    <message>
        <source>&amp;Walk with the Mouse</source>
        <translation>Движение мы&amp;шью</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Ходьба</translation>
    </message>
    <message>
        <source>Tied hands: no firing</source>
        <translation>Руки связаны: стрелять нельзя</translation>
    </message>
    <message>
        <source>Giant shots</source>
        <translation>Огромные снаряды</translation>
    </message>
    <message>
        <source>Calculus</source>
        <translation>Матанализ</translation>
    </message>
    <message>
        <source>Everyone has a limit. Let us find yours!</source>
        <translation>У всех есть предел. Найдём ваш!</translation>
    </message>
    <message>
        <source>Recursion</source>
        <translation>Рекурсия</translation>
    </message>
    <message>
        <source>To beat me, you must first beat me!</source>
        <translation>Чтобы победить меня, сначала победите меня!</translation>
    </message>
    <message>
        <source>The Network</source>
        <translation>Сеть</translation>
    </message>
    <message>
        <source>Your connection will be closed!</source>
        <translation>Ваше соединение будет разорвано!</translation>
    </message>
    <message>
        <source>The Committee</source>
        <translation>Комиссия</translation>
    </message>
    <message>
        <source>We have just a few small questions…</source>
        <translation>У нас всего пара маленьких вопросов…</translation>
    </message>
    <message>
        <source>The fire key aims for you, but fires more slowly than when you aim yourself. Dodge with its key or the right mouse button. A dodge takes you through shots and over low things.</source>
        <translation>Клавиша огня целится сама, но стреляет реже, чем мышь. Кувырок (клавишей или правой кнопкой мыши) проносит сквозь выстрелы и через низкие преграды.</translation>
    </message>
    <message>
        <source>Defeat the one with the crown</source>
        <translation>Одолейте того, кто в короне</translation>
    </message>
    <message>
        <source>A secret: %1!</source>
        <translation>Тайник: %1!</translation>
    </message>
    <message>
        <source>A new student gets an empty book. Four exams will turn it into a diploma.</source>
        <translation>Учёба начинается с пустой зачётки. Четыре экзамена превратят её в диплом.</translation>
    </message>
    <message>
        <source>But the books bite, and Calculus has not let anyone past in years.</source>
        <translation>Но книги кусаются, а матанализ уже много лет никого не пропускает.</translation>
    </message>
    <message>
        <source>Winter comes. The nights are long, and the coffee is never enough.</source>
        <translation>Приходит зима. Ночи длинные, а кофе всегда не хватает.</translation>
    </message>
    <message>
        <source>Inside the next exam there is an exam, and inside that one…</source>
        <translation>Внутри следующего экзамена — экзамен, а внутри него…</translation>
    </message>
    <message>
        <source>Spring brings a first job, and with it a first meeting.</source>
        <translation>Весна приносит первую работу, а с ней и первое совещание.</translation>
    </message>
    <message>
        <source>Then the Network swallows the term paper. It will have to give it back.</source>
        <translation>А потом Сеть проглатывает курсовую. Придётся её отвоевать.</translation>
    </message>
    <message>
        <source>The last summer. Only one page of the book is still empty.</source>
        <translation>Последнее лето. В зачётке осталась всего одна пустая страница.</translation>
    </message>
    <message>
        <source>It needs three signatures, and the committee signs nothing without a fight.</source>
        <translation>Нужны три подписи, а комиссия без боя ничего не подписывает.</translation>
    </message>
    <message>
        <source>Semester</source>
        <translation>Семестр</translation>
    </message>
    <message>
        <source>Three months of doors and upgrades, new every time</source>
        <translation>Три месяца, и всякий раз новые двери и усиления</translation>
    </message>
    <message>
        <source>Not found yet</source>
        <translation>Ещё не найдено</translation>
    </message>
    <message>
        <source>Level 2: stronger</source>
        <translation>Уровень 2: сильнее</translation>
    </message>
    <message>
        <source>Makes: %1</source>
        <translation>Получится: %1</translation>
    </message>
    <message>
        <source>You give up: %1</source>
        <translation>Вы отдаёте: %1</translation>
    </message>
    <message>
        <source>An easier term</source>
        <translation>Сложность ниже</translation>
    </message>
    <message>
        <source>A harder term</source>
        <translation>Сложность выше</translation>
    </message>
    <message>
        <source>The rules of the earlier terms hold too.</source>
        <translation>Правила более лёгких семестров тоже действуют.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>A new one</source>
        <translation>Новый</translation>
    </message>
    <message>
        <source>The Last One</source>
        <translation>Прошлый</translation>
    </message>
    <message>
        <source>The same seed gives everyone the same rooms and doors.</source>
        <translation>Один и тот же код даёт всем одинаковые комнаты и двери.</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Тетрадь</translation>
    </message>
    <message>
        <source>Upgrades: %1  ·  Combinations: %2</source>
        <translation>Усиления: %1  ·  Сочетания: %2</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Двери</translation>
    </message>
    <message>
        <source>After each fight, stand on a reward to take it, and then under a door. Its sign shows what the next fight is for.</source>
        <translation>После боя встаньте на награду, чтобы взять её, а затем подойдите к двери. Знак на ней показывает, за что будет следующий бой.</translation>
    </message>
    <message>
        <source>You can carry six, and raise each one level. Some pairs make something new; a gold star marks the offer that completes one.</source>
        <translation>Можно носить шесть усилений и каждое улучшить на один уровень. Некоторые пары дают что-то новое; усиление в пару отмечено золотой звездой.</translation>
    </message>
    <message>
        <source>Three exams</source>
        <translation>Три экзамена</translation>
    </message>
    <message>
        <source>Each month ends in an exam, and you have one try. A win opens a harder term. A second player joins by pressing their fire key.</source>
        <translation>Каждый месяц кончается экзаменом, а попытка одна. Победа открывает семестр потруднее. Чтобы присоединиться, второй игрок нажимает свою клавишу огня.</translation>
    </message>
    <message>
        <source>Your reward is next door</source>
        <translation>Награда в соседней комнате</translation>
    </message>
    <message>
        <source>Stand under a door</source>
        <translation>Встаньте у двери</translation>
    </message>
    <message>
        <source>Stand on what you want</source>
        <translation>Встаньте на то, что хотите взять</translation>
    </message>
    <message>
        <source>You have passed the semester!</source>
        <translation>Семестр закрыт!</translation>
    </message>
    <message>
        <source>This semester is over</source>
        <translation>Этот семестр окончен</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>Усиление</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>Coffee</source>
        <translation>Кофе</translation>
    </message>
    <message>
        <source>Kiosk</source>
        <translation>Киоск</translation>
    </message>
    <message>
        <source>Hard fight: upgrade and coins</source>
        <translation>Трудно: усиление и монеты</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Сюрприз</translation>
    </message>
    <message>
        <source>Exam</source>
        <translation>Экзамен</translation>
    </message>
    <message>
        <source>Study all night, or sleep? I know what I would do.</source>
        <translation>Учить всю ночь или спать? Я бы долго не думала.</translation>
    </message>
    <message>
        <source>A parcel from home! The food, or the envelope?</source>
        <translation>Посылка из дома! Еда или конверт?</translation>
    </message>
    <message>
        <source>Lost property. Take one thing; I saw nothing.</source>
        <translation>Бюро находок. Берите что-то одно, я ничего не видела.</translation>
    </message>
    <message>
        <source>The professor has a free minute. Ask about the exam, or show off?</source>
        <translation>У профессора свободная минутка. Спросить про экзамен или блеснуть знаниями?</translation>
    </message>
    <message>
        <source>The vending machine works today. Nobody knows what it sells.</source>
        <translation>Автомат сегодня работает. Что он продаёт, не знает никто.</translation>
    </message>
    <message>
        <source>They need someone for the night shift. It pays well, and it hurts.</source>
        <translation>Ищут кого-нибудь в ночную смену. Платят хорошо, но здоровья убавится.</translation>
    </message>
    <message>
        <source>Buy all that you can pay for. No credit.</source>
        <translation>Покупайте всё, на что хватит монет. В долг не даю.</translation>
    </message>
    <message>
        <source>An ordinary term. Win it to open a harder one.</source>
        <translation>Обычный семестр. Победите, и откроется более трудный.</translation>
    </message>
    <message>
        <source>Defeated enemies may fire a parting shot.</source>
        <translation>Побеждённые враги могут выстрелить на прощание.</translation>
    </message>
    <message>
        <source>The coffee is cold: everything heals half as much.</source>
        <translation>Кофе остыл: всё лечит вдвое слабее.</translation>
    </message>
    <message>
        <source>Glue and alarm clocks come to help the enemies.</source>
        <translation>На помощь врагам приходят клей и будильники.</translation>
    </message>
    <message>
        <source>You choose from two upgrades instead of three.</source>
        <translation>Вы выбираете из двух усилений, а не из трёх.</translation>
    </message>
    <message>
        <source>The power goes out in every third room.</source>
        <translation>В каждой третьей комнате гаснет свет.</translation>
    </message>
    <message>
        <source>Only one door shows what is behind it.</source>
        <translation>Только одна дверь показывает, что за ней.</translation>
    </message>
    <message>
        <source>Exams bring other enemies along.</source>
        <translation>Экзамены приходят со свитой.</translation>
    </message>
    <message>
        <source>Your bag holds only five upgrades.</source>
        <translation>В рюкзак помещается только пять усилений.</translation>
    </message>
    <message>
        <source>Every second room has an enemy with a crown.</source>
        <translation>В каждой второй комнате есть враг в короне.</translation>
    </message>
    <message>
        <source>Calculus sits in on the last exam.</source>
        <translation>На последний экзамен приходит ещё и матанализ.</translation>
    </message>
    <message>
        <source>Some upgrade is inside</source>
        <translation>Внутри какое-то усиление</translation>
    </message>
    <message>
        <source>A break</source>
        <translation>Передышка</translation>
    </message>
    <message>
        <source>Health: +%1%</source>
        <translation>Здоровье: +%1%</translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n монета</numerusform>
            <numerusform>%n монеты</numerusform>
            <numerusform>%n монет</numerusform>
        </translation>
    </message>
    <message>
        <source>Spend them at a kiosk</source>
        <translation>Потратьте их в киоске</translation>
    </message>
    <message>
        <source>Showing off</source>
        <translation>Блеснуть знаниями</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Подсказки</translation>
    </message>
    <message>
        <source>The next exam is much weaker</source>
        <translation>Следующий экзамен намного легче</translation>
    </message>
    <message>
        <source>Month %1: the exam</source>
        <translation>Месяц %1: экзамен</translation>
    </message>
    <message>
        <source>Month %1, room %2</source>
        <translation>Месяц %1, комната %2</translation>
    </message>
    <message>
        <source>Term %1</source>
        <extracomment>A level of difficulty of the Semester mode, from 1 to 11.</extracomment>
        <translation>Сложность %1</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Ручка</translation>
    </message>
    <message>
        <source>The pen is quick, and reaches far.</source>
        <translation>Ручка стреляет часто и далеко.</translation>
    </message>
    <message>
        <source>Stapler</source>
        <translation>Степлер</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Линейка</translation>
    </message>
    <message>
        <source>Laser pointer</source>
        <translation>Лазерная указка</translation>
    </message>
    <message>
        <source>Slingshot</source>
        <translation>Рогатка</translation>
    </message>
    <message>
        <source>The slingshot hits hard, and its rubber bands bounce off walls.</source>
        <translation>Рогатка бьёт сильно, а её резинки отскакивают от стен.</translation>
    </message>
    <message>
        <source>Paper planes</source>
        <translation>Самолётики</translation>
    </message>
    <message>
        <source>Paper planes are slow, but find their own way to an enemy.</source>
        <translation>Самолётики медленные, зато сами находят врага.</translation>
    </message>
    <message>
        <source>Hole punch</source>
        <translation>Дырокол</translation>
    </message>
    <message>
        <source>The hole punch pours out confetti, but not very far.</source>
        <translation>Дырокол сыплет конфетти, но недалеко.</translation>
    </message>
    <message>
        <source>Chalk</source>
        <translation>Мел</translation>
    </message>
    <message>
        <source>Chalk bursts in a cloud that hits everyone nearby.</source>
        <translation>Мел взрывается облаком и задевает всех рядом.</translation>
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
        <translation>Листок</translation>
    </message>
    <message>
        <source>Red pen</source>
        <translation>Красная ручка</translation>
    </message>
    <message>
        <source>Trolley</source>
        <translation>Тележка</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Стена</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Пол</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Дверь</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Стол</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Коробки</translation>
    </message>
    <message>
        <source>Coffee</source>
        <translation>Кофе</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Other floor</source>
        <translation>Другой пол</translation>
    </message>
    <message>
        <source>Wet floor</source>
        <translation>Мокрый пол</translation>
    </message>
    <message>
        <source>Shelves</source>
        <translation>Полки</translation>
    </message>
    <message>
        <source>Round thing</source>
        <translation>Круглый предмет</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Стойка</translation>
    </message>
    <message>
        <source>Low obstacle</source>
        <translation>Низкая преграда</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Яма</translation>
    </message>
    <message>
        <source>Cracked wall</source>
        <translation>Треснувшая стена</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>Запертая дверь</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Карточка</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Тайник</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Принтер</translation>
    </message>
    <message>
        <source>Belt to the right</source>
        <translation>Конвейер вправо</translation>
    </message>
    <message>
        <source>Belt to the left</source>
        <translation>Конвейер влево</translation>
    </message>
    <message>
        <source>Belt up</source>
        <translation>Конвейер вверх</translation>
    </message>
    <message>
        <source>Belt down</source>
        <translation>Конвейер вниз</translation>
    </message>
    <message>
        <source>Danger strip</source>
        <translation>Опасная полоса</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Станция</translation>
    </message>
    <message>
        <source>Colleague</source>
        <translation>Коллега</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Печать</translation>
    </message>
    <message>
        <source>Bookworm</source>
        <translation>Книжный червь</translation>
    </message>
    <message>
        <source>Bug</source>
        <translation>Баг</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Планшет с зажимом</translation>
    </message>
    <message>
        <source>Alarm clock</source>
        <translation>Будильник</translation>
    </message>
    <message>
        <source>Virus</source>
        <translation>Вирус</translation>
    </message>
    <message>
        <source>Glue</source>
        <translation>Клей</translation>
    </message>
    <message>
        <source>Runaway page</source>
        <translation>Убегающая страница</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Проектор</translation>
    </message>
    <message>
        <source>Manager</source>
        <translation>Менеджер</translation>
    </message>
    <message>
        <source>Box with eyes</source>
        <translation>Коробка с глазами</translation>
    </message>
    <message>
        <source>Box of pins</source>
        <translation>Коробка с кнопками</translation>
    </message>
    <message>
        <source>Boss: Calculus</source>
        <translation>Босс: Матанализ</translation>
    </message>
    <message>
        <source>Boss: Recursion</source>
        <translation>Босс: Рекурсия</translation>
    </message>
    <message>
        <source>Boss: the Network</source>
        <translation>Босс: Сеть</translation>
    </message>
    <message>
        <source>Boss: the Committee</source>
        <translation>Босс: Комиссия</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Враг</translation>
    </message>
    <message>
        <source>Waves of enemies in this room</source>
        <translation>Волны врагов в этой комнате</translation>
    </message>
    <message>
        <source>Reach the exit</source>
        <translation>Доберитесь до выхода</translation>
    </message>
    <message>
        <source>Clear every room, and reach the exit</source>
        <translation>Очистите все комнаты и доберитесь до выхода</translation>
    </message>
    <message>
        <source>Defeat every enemy</source>
        <translation>Одолейте всех врагов</translation>
    </message>
    <message>
        <source>How hard enemies hit</source>
        <translation>Сила врагов</translation>
    </message>
    <message>
        <source>Weapons from the start</source>
        <translation>Оружие с самого начала</translation>
    </message>
    <message>
        <source>Weapon to find</source>
        <translation>Оружие на карте</translation>
    </message>
    <message>
        <source>Get a signature</source>
        <translation>Получите подпись</translation>
    </message>
    <message>
        <source>Light a lamp</source>
        <translation>Зажгите лампу</translation>
    </message>
    <message>
        <source>Defend an upload</source>
        <translation>Защитите загрузку</translation>
    </message>
    <message>
        <source>Collect a chapter</source>
        <translation>Заберите главу</translation>
    </message>
    <message>
        <source>Car park</source>
        <translation>Парковка</translation>
    </message>
    <message>
        <source>Canteen</source>
        <translation>Столовая</translation>
    </message>
    <message>
        <source>Student services</source>
        <translation>Деканат</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Аудитория</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Библиотека</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Лаборатория</translation>
    </message>
    <message>
        <source>Dormitory</source>
        <translation>Общежитие</translation>
    </message>
    <message>
        <source>Hall of mirrors</source>
        <translation>Зеркальный зал</translation>
    </message>
    <message>
        <source>Server room</source>
        <translation>Серверная</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>Крыша</translation>
    </message>
    <message>
        <source>Office</source>
        <translation>Офис</translation>
    </message>
    <message>
        <source>Network lab</source>
        <translation>Сетевая лаборатория</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Архив</translation>
    </message>
    <message>
        <source>Print shop</source>
        <translation>Типография</translation>
    </message>
    <message>
        <source>Amphitheatre</source>
        <translation>Большая аудитория</translation>
    </message>
    <message>
        <source>Ceremony hall</source>
        <translation>Актовый зал</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Машины</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Искры</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Пресс</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Комната %1</translation>
    </message>
    <message>
        <source>Enemies in a wave</source>
        <translation>Врагов в волне</translation>
    </message>
</context>
<context>
    <name>Aids</name>
    <message>
        <source>Aids</source>
        <translation>Помощь</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Темп</translation>
    </message>
    <message>
        <source>The game runs slower</source>
        <translation>Игра идёт медленнее</translation>
    </message>
    <message>
        <source>Sturdy</source>
        <translation>Стойкость</translation>
    </message>
    <message>
        <source>More lives; take a piece back</source>
        <translation>Больше жизней; возврат фигуры</translation>
    </message>
    <message>
        <source>No hurry</source>
        <translation>Без спешки</translation>
    </message>
    <message>
        <source>Time never runs out</source>
        <translation>Время не ограничено</translation>
    </message>
    <message>
        <source>Steady hand</source>
        <translation>Твёрдая рука</translation>
    </message>
    <message>
        <source>Help to aim and steer</source>
        <translation>Легче целиться и управлять</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выключено</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Включено</translation>
    </message>
    <message>
        <source>Every mark can be earned with aids.</source>
        <translation>Помощь не мешает получить любую оценку.</translation>
    </message>
    <message>
        <source>On my own</source>
        <translation>Без помощи</translation>
    </message>
    <message>
        <source>A little help</source>
        <translation>Немного помощи</translation>
    </message>
    <message>
        <source>All the help</source>
        <translation>Вся помощь</translation>
    </message>
    <message>
        <source>With aids</source>
        <translation>С помощью</translation>
    </message>
</context>
<context>
    <name>Bubbles</name>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Линия</translation>
    </message>
    <message>
        <source>&amp;Colour…</source>
        <translation>&amp;Цвет…</translation>
    </message>
    <message>
        <source>&amp;Width…</source>
        <translation>&amp;Толщина…</translation>
    </message>
    <message>
        <source>Enter a name to start</source>
        <translation>Введите имя, чтобы начать</translation>
    </message>
    <message>
        <source>Your name:</source>
        <translation>Ваше имя:</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Время вышло!</translation>
    </message>
    <message>
        <source>Congratulations!</source>
        <translation>Поздравляем!</translation>
    </message>
    <message>
        <source>Congratulations, %1!</source>
        <translation>Поздравляем, %1!</translation>
    </message>
    <message>
        <source>You popped every balloon.</source>
        <translation>Все шарики лопнули.</translation>
    </message>
    <message numerus="yes">
        <source>%n balloon(s) got away.</source>
        <translation>
            <numerusform>Уцелел %n шарик.</numerusform>
            <numerusform>Уцелело %n шарика.</numerusform>
            <numerusform>Уцелело %n шариков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Выстрелы</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Меткость</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Следующий уровень</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Стреляйте</translation>
    </message>
    <message>
        <source>Click a balloon to pop it. Each is worth 2 points, and a miss costs only accuracy.</source>
        <translation>Щёлкните по шарику, чтобы он лопнул. Каждый даёт 2 очка, а промах снижает только меткость.</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Двигайтесь</translation>
    </message>
    <message>
        <source>A shot is a line from the man to your click. Choose its colour and width in the Line menu.</source>
        <translation>Выстрел — это линия от человечка до места щелчка. Её цвет и толщина выбираются в меню «Линия».</translation>
    </message>
    <message>
        <source>Hurry</source>
        <translation>Торопитесь</translation>
    </message>
    <message>
        <source>Pop them all in 60 seconds. The ground grows redder as time runs out.</source>
        <translation>Сбейте все шарики за 60 секунд. Чем меньше времени, тем краснее земля.</translation>
    </message>
    <message numerus="yes">
        <source>%n balloon(s)</source>
        <translation>
            <numerusform>%n шарик</numerusform>
            <numerusform>%n шарика</numerusform>
            <numerusform>%n шариков</numerusform>
        </translation>
    </message>
    <message>
        <source>Bubble Shoot</source>
        <translation>Лопни шарики</translation>
    </message>
    <message>
        <source>Based on Bubble shoot, a student seminar project.</source>
        <translation>По мотивам студенческой работы «Bubble shoot».</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Лёгкий</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Умеренный</translation>
    </message>
    <message>
        <source>Brutal</source>
        <translation>Жёсткий</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Оставшееся время</translation>
    </message>
    <message>
        <source>Balloons hit: %1</source>
        <translation>Попаданий: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Осталась %n секунда</numerusform>
            <numerusform>Осталось %n секунды</numerusform>
            <numerusform>Осталось %n секунд</numerusform>
        </translation>
    </message>
    <message>
        <source>Shots: %1</source>
        <translation>Выстрелов: %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Бирюзовый</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Жёлтый</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Оранжевый</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красный</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Розовый</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Фиолетовый</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Чёрный</translation>
    </message>
    <message>
        <source>Line Colour</source>
        <translation>Цвет линии</translation>
    </message>
    <message>
        <source>Line Width</source>
        <translation>Толщина линии</translation>
    </message>
    <message>
        <source>%1, accuracy %2%</source>
        <translation>%1, меткость %2%</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Waves cleared</source>
        <translation>Пройдено волн</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Марафон</translation>
    </message>
    <message>
        <source>Aim ahead</source>
        <translation>Цельтесь на опережение</translation>
    </message>
    <message>
        <source>Odd balloons</source>
        <translation>Особые шарики</translation>
    </message>
    <message>
        <source>A balloon with a seam splits in two. One with a helmet stops a dart, and needs a second hit.</source>
        <translation>Шарик со швом делится надвое. Шарик в каске останавливает дротик и лопается только со второго попадания.</translation>
    </message>
    <message>
        <source>Wave after wave</source>
        <translation>Волна за волной</translation>
    </message>
    <message>
        <source>Darts, and waves without end</source>
        <translation>Дротики и волны без конца</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Волна %1</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n секунда</numerusform>
            <numerusform>%n секунды</numerusform>
            <numerusform>%n секунд</numerusform>
        </translation>
    </message>
    <message>
        <source>A dart takes time to fly, and goes on through balloons. You hold six darts, and get more when you stop throwing. Hits in a row multiply your points; a miss ends that, and costs a second.</source>
        <translation>Дротик летит не мгновенно и пробивает шарики насквозь. Дротиков шесть; запас пополняется, пока вы не бросаете. Попадания подряд умножают очки; промах сбрасывает множитель и отнимает секунду.</translation>
    </message>
    <message>
        <source>Each wave cleared adds 15 seconds; the clock holds a minute at most. From wave 7 the wind carries balloons and darts: watch the windsock.</source>
        <translation>Каждая пройденная волна добавляет 15 секунд, но больше минуты не накопить. С седьмой волны ветер сносит шарики и дротики: следите за ветроуказателем.</translation>
    </message>
    <message>
        <source>−%1 s</source>
        <translation>−%1 с</translation>
    </message>
    <message>
        <source>Do not lose a life</source>
        <translation>Не потеряйте ни одной жизни</translation>
    </message>
    <message>
        <source>Never miss</source>
        <translation>Ни разу не промахнитесь</translation>
    </message>
    <message numerus="yes">
        <source>Miss at most %n time(s)</source>
        <translation>
            <numerusform>Не больше %n промаха</numerusform>
            <numerusform>Не больше %n промахов</numerusform>
            <numerusform>Не больше %n промахов</numerusform>
        </translation>
    </message>
    <message>
        <source>Use only one dart</source>
        <translation>Обойдитесь одним дротиком</translation>
    </message>
    <message numerus="yes">
        <source>Use at most %n dart(s)</source>
        <translation>
            <numerusform>Потратьте не больше %n дротика</numerusform>
            <numerusform>Потратьте не больше %n дротиков</numerusform>
            <numerusform>Потратьте не больше %n дротиков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick up %n gift(s)</source>
        <translation>
            <numerusform>Подберите %n подарок</numerusform>
            <numerusform>Подберите %n подарка</numerusform>
            <numerusform>Подберите %n подарков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pop %n balloon(s) with one throw</source>
        <translation>
            <numerusform>Сбейте %n шарик одним броском</numerusform>
            <numerusform>Сбейте %n шарика одним броском</numerusform>
            <numerusform>Сбейте %n шариков одним броском</numerusform>
        </translation>
    </message>
    <message>
        <source>Balloon Tour</source>
        <translation>Турне с шариками</translation>
    </message>
    <message>
        <source>Thirty stages, from Skopje to Kruševo</source>
        <translation>Тридцать уровней, от Скопье до Крушева</translation>
    </message>
    <message>
        <source>Skopje by Day</source>
        <translation>Скопье днём</translation>
    </message>
    <message>
        <source>Ohrid at Sunset</source>
        <translation>Охрид на закате</translation>
    </message>
    <message>
        <source>Kruševo on a Snowy Night</source>
        <translation>Крушево снежной ночью</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Бросайте</translation>
    </message>
    <message>
        <source>Click, or hold the button, to throw darts toward the pointer. You hold six darts, and get more when you stop throwing. Hits in a row multiply your points.</source>
        <translation>Щёлкайте или держите кнопку, чтобы бросать дротики в сторону указателя. Дротиков шесть; запас пополняется, пока вы не бросаете. Попадания подряд умножают очки.</translation>
    </message>
    <message>
        <source>Keep clear</source>
        <translation>Уворачивайтесь</translation>
    </message>
    <message>
        <source>Whatever is dark with a white rim costs one of your three lives. A warning sign shows where something will fall.</source>
        <translation>Всё тёмное с белой каймой отнимает одну из трёх жизней. Предупреждающий знак показывает, куда что-то упадёт.</translation>
    </message>
    <message>
        <source>Gifts</source>
        <translation>Подарки</translation>
    </message>
    <message>
        <source>Walk to a gift before it fades: a triple dart, a freeze, a shield against one hit, or ten more seconds.</source>
        <translation>Подберите подарок, пока он не исчез: тройной дротик, заморозку, щит от одного удара или ещё десять секунд.</translation>
    </message>
    <message>
        <source>Ouch!</source>
        <translation>Ой!</translation>
    </message>
    <message>
        <source>Not the heart!</source>
        <translation>Только не сердечко!</translation>
    </message>
    <message>
        <source>It got away!</source>
        <translation>Улетел!</translation>
    </message>
    <message>
        <source>No darts left!</source>
        <translation>Дротики кончились!</translation>
    </message>
    <message>
        <source>Triple dart!</source>
        <translation>Тройной дротик!</translation>
    </message>
    <message>
        <source>Freeze!</source>
        <translation>Заморозка!</translation>
    </message>
    <message>
        <source>Shield!</source>
        <translation>Щит!</translation>
    </message>
    <message>
        <source>Balloons left: %1</source>
        <translation>Осталось шариков: %1</translation>
    </message>
    <message>
        <source>Wave %1 of %2</source>
        <translation>Волна %1 из %2</translation>
    </message>
    <message>
        <source>Darts: %1</source>
        <translation>Дротики: %1</translation>
    </message>
    <message>
        <source>On a gamepad the right stick aims, and the left stick moves you.</source>
        <translation>На геймпаде правым стиком вы целитесь, а левым ходите.</translation>
    </message>
    <message>
        <source>Aim left</source>
        <translation>Прицел влево</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>Прицел вправо</translation>
    </message>
    <message>
        <source>Aim higher</source>
        <translation>Прицел выше</translation>
    </message>
    <message>
        <source>Aim lower</source>
        <translation>Прицел ниже</translation>
    </message>
    <message>
        <source>Walk to the pointer</source>
        <translation>Идти к указателю</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Прицел</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Ходьба</translation>
    </message>
    <message>
        <source>Throwing</source>
        <translation>Бросок</translation>
    </message>
    <message>
        <source>Giant darts</source>
        <translation>Огромные дротики</translation>
    </message>
    <message>
        <source>The Airship</source>
        <translation>Дирижабль</translation>
    </message>
    <message>
        <source>This sky is taken. Go home!</source>
        <translation>Это небо занято. Идите домой!</translation>
    </message>
    <message>
        <source>Slippery, aren&apos;t I? Take your best shot!</source>
        <translation>Скользкий, да? Попробуйте попасть!</translation>
    </message>
    <message>
        <source>Who is up for a snowball fight?</source>
        <translation>Кто хочет поиграть в снежки?</translation>
    </message>
    <message>
        <source>The Great Eel</source>
        <translation>Огромный угорь</translation>
    </message>
    <message>
        <source>The Giant Snowman</source>
        <translation>Снеговик-великан</translation>
    </message>
    <message numerus="yes">
        <source>%1: show the throw (−%n dart(s))</source>
        <translation>
            <numerusform>%1: показать бросок (−%n дротик)</numerusform>
            <numerusform>%1: показать бросок (−%n дротика)</numerusform>
            <numerusform>%1: показать бросок (−%n дротиков)</numerusform>
        </translation>
    </message>
    <message>
        <source>Spare every heart</source>
        <translation>Сберегите все сердечки</translation>
    </message>
    <message>
        <source>Let no lantern get away</source>
        <translation>Не упустите ни одного фонарика</translation>
    </message>
    <message numerus="yes">
        <source>Pop %n balloon(s) off a spring</source>
        <translation>
            <numerusform>Сбейте %n шарик рикошетом</numerusform>
            <numerusform>Сбейте %n шарика рикошетом</numerusform>
            <numerusform>Сбейте %n шариков рикошетом</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pop %n balloon(s) with the help of a fan</source>
        <translation>
            <numerusform>Сбейте %n шарик с помощью вентилятора</numerusform>
            <numerusform>Сбейте %n шарика с помощью вентилятора</numerusform>
            <numerusform>Сбейте %n шариков с помощью вентилятора</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pop %n balloon(s) with bombs</source>
        <translation>
            <numerusform>Сбейте %n шарик бомбами</numerusform>
            <numerusform>Сбейте %n шарика бомбами</numerusform>
            <numerusform>Сбейте %n шариков бомбами</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop something on %n balloon(s)</source>
        <translation>
            <numerusform>Уроните что-нибудь на %n шарик</numerusform>
            <numerusform>Уроните что-нибудь на %n шарика</numerusform>
            <numerusform>Уроните что-нибудь на %n шариков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pop %n balloon(s) with needles</source>
        <translation>
            <numerusform>Сбейте %n шарик иглами</numerusform>
            <numerusform>Сбейте %n шарика иглами</numerusform>
            <numerusform>Сбейте %n шариков иглами</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pop %n frozen balloon(s)</source>
        <translation>
            <numerusform>Сбейте %n замороженный шарик</numerusform>
            <numerusform>Сбейте %n замороженных шарика</numerusform>
            <numerusform>Сбейте %n замороженных шариков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Break at most %n board(s)</source>
        <translation>
            <numerusform>Сломайте не больше %n доски</numerusform>
            <numerusform>Сломайте не больше %n досок</numerusform>
            <numerusform>Сломайте не больше %n досок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n water balloon(s) at once</source>
        <translation>
            <numerusform>Не больше %n водяного шарика сразу</numerusform>
            <numerusform>Не больше %n водяных шариков сразу</numerusform>
            <numerusform>Не больше %n водяных шариков сразу</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste at most %n bomb(s)</source>
        <translation>
            <numerusform>Не больше %n бомбы впустую</numerusform>
            <numerusform>Не больше %n бомб впустую</numerusform>
            <numerusform>Не больше %n бомб впустую</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Let it spit at most %n time(s)</source>
        <translation>
            <numerusform>Дайте ему плюнуть не больше %n раза</numerusform>
            <numerusform>Дайте ему плюнуть не больше %n раз</numerusform>
            <numerusform>Дайте ему плюнуть не больше %n раз</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Let at most %n snowball(s) land</source>
        <translation>
            <numerusform>Пропустите не больше %n снежка</numerusform>
            <numerusform>Пропустите не больше %n снежков</numerusform>
            <numerusform>Пропустите не больше %n снежков</numerusform>
        </translation>
    </message>
    <message>
        <source>The hearts are back. Time to fly home!</source>
        <translation>Сердечки вернулись. Пора лететь домой!</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Вдвоём</translation>
    </message>
    <message>
        <source>A second player joins by throwing. You share the lives. Pops during the other&apos;s chain count double.</source>
        <translation>Второй игрок входит в игру, бросив дротик. Жизни общие. Пока у друга идёт цепочка, ваши очки удваиваются.</translation>
    </message>
    <message>
        <source>Two friends have blown up a whole bunch of hearts for New Year&apos;s Eve.</source>
        <translation>Друзья надули к Новому году целую связку сердечек.</translation>
    </message>
    <message>
        <source>The Airship snatches the hearts. After it!</source>
        <translation>Дирижабль хватает сердечки. В погоню!</translation>
    </message>
    <message>
        <source>The Airship is down, but the wind carries the hearts to Ohrid.</source>
        <translation>Дирижабль сбит, но ветер уносит сердечки в Охрид.</translation>
    </message>
    <message>
        <source>Something very long rises from the lake, and it is hungry.</source>
        <translation>Из озера поднимается кто-то очень длинный и очень голодный.</translation>
    </message>
    <message>
        <source>The Eel lets go, and the hearts float up to snowy Kruševo.</source>
        <translation>Угорь выпускает сердечки, и они улетают в снежное Крушево.</translation>
    </message>
    <message>
        <source>The Giant Snowman wants them all for himself, and midnight is near.</source>
        <translation>Снеговик-великан хочет забрать их все себе, а полночь уже близко.</translation>
    </message>
    <message>
        <source>Now the tail!</source>
        <translation>Теперь в хвост!</translation>
    </message>
    <message>
        <source>Trick Shots</source>
        <translation>Меткие броски</translation>
    </message>
    <message>
        <source>Pop each of ten pictures with one throw</source>
        <translation>10 картинок за 10 бросков</translation>
    </message>
    <message>
        <source>Versus the computer</source>
        <translation>Матч с компьютером</translation>
    </message>
    <message>
        <source>Pop the red balloons; best of three</source>
        <translation>Ваши — красные; до двух побед</translation>
    </message>
    <message>
        <source>Contest for two</source>
        <translation>Состязание вдвоём</translation>
    </message>
    <message>
        <source>Red against yellow; best of three</source>
        <translation>Красные против жёлтых; до двух побед</translation>
    </message>
    <message>
        <source>Together: double points!</source>
        <translation>Вместе: двойные очки!</translation>
    </message>
    <message>
        <source>Great!</source>
        <translation>Здорово!</translation>
    </message>
    <message>
        <source>Superb!</source>
        <translation>Блестяще!</translation>
    </message>
    <message>
        <source>Fireworks!</source>
        <translation>Салют!</translation>
    </message>
    <message>
        <source>All popped! +%1</source>
        <translation>Все сбиты! +%1</translation>
    </message>
    <message>
        <source>One throw</source>
        <translation>Один бросок</translation>
    </message>
    <message>
        <source>Find the throw that pops everything. If anything is left, the balloons come back and you throw again.</source>
        <translation>Найдите бросок, который собьёт всё. Если что-то уцелеет, шарики вернутся, и вы бросите снова.</translation>
    </message>
    <message>
        <source>One purse</source>
        <translation>Один запас</translation>
    </message>
    <message>
        <source>Your darts have to last for ten trick shots. Succeed at the first throw, and that dart comes back.</source>
        <translation>Дротиков должно хватить на десять картинок. Получится с первого броска — дротик вернётся.</translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>Не выходит?</translation>
    </message>
    <message>
        <source>After a miss you can pay two darts to watch the throw, and go on to the next.</source>
        <translation>После промаха можно за два дротика посмотреть нужный бросок и пойти дальше.</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>Ваш цвет</translation>
    </message>
    <message>
        <source>Only your own balloons score. Be the first to pop them all, for a bonus. More points in 90 seconds win a game.</source>
        <translation>Очки идут только за свои шарики. Кто раньше собьёт все, получит бонус. Побеждает тот, кто за 90 секунд наберёт больше.</translation>
    </message>
    <message>
        <source>Spoil</source>
        <translation>Мешайте</translation>
    </message>
    <message>
        <source>Your dart puts a helmet on a rival&apos;s balloon. Your bomb takes theirs away, with no points for anybody.</source>
        <translation>Ваш дротик надевает каску на чужой шарик. Ваша бомба сбивает его, но очков за это нет.</translation>
    </message>
    <message>
        <source>Race for gifts</source>
        <translation>Гонка за подарками</translation>
    </message>
    <message>
        <source>Whoever gets there first takes the gift. A star is worth 100 points, and a snowflake stops your rival.</source>
        <translation>Кто успеет, тому и подарок. Звезда даёт 100 очков, а снежинка останавливает соперника.</translation>
    </message>
    <message>
        <source>Perfect! The dart comes back</source>
        <translation>Идеально! Дротик возвращается</translation>
    </message>
    <message>
        <source>Well thrown!</source>
        <translation>Отличный бросок!</translation>
    </message>
    <message>
        <source>Once more!</source>
        <translation>Ещё разок!</translation>
    </message>
    <message>
        <source>This is the throw</source>
        <translation>Вот как надо</translation>
    </message>
    <message>
        <source>All ten are behind you!</source>
        <translation>Все десять позади!</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Решено</translation>
    </message>
    <message>
        <source>At the first throw</source>
        <translation>С первого броска</translation>
    </message>
    <message>
        <source>Show the throw</source>
        <translation>Показать бросок</translation>
    </message>
    <message>
        <source>Join with this gamepad</source>
        <translation>Играть на этом геймпаде</translation>
    </message>
    <message>
        <source>%1 on a gamepad</source>
        <translation>%1 на геймпаде</translation>
    </message>
    <message>
        <source>gamepad</source>
        <translation>геймпад</translation>
    </message>
    <message>
        <source>%1 %2 and the mouse</source>
        <translation>%1 %2 и мышь</translation>
    </message>
    <message>
        <source>%1 %2 walk, [%3] [%4] aim, %5 throws</source>
        <translation>%1 %2 ходьба, [%3] [%4] прицел, %5 бросок</translation>
    </message>
    <message>
        <source>Player 1: %1. Player 2: %2</source>
        <translation>Игрок 1: %1. Игрок 2: %2</translation>
    </message>
    <message>
        <source>Pop every balloon before time is up.</source>
        <translation>Сбейте все шарики, пока не вышло время.</translation>
    </message>
    <message numerus="yes">
        <source>Pop %n balloon(s)</source>
        <translation>
            <numerusform>Сбейте %n шарик</numerusform>
            <numerusform>Сбейте %n шарика</numerusform>
            <numerusform>Сбейте %n шариков</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BubblesParts</name>
    <message>
        <source>Balloon</source>
        <translation>Шарик</translation>
    </message>
    <message>
        <source>Small balloon</source>
        <translation>Маленький шарик</translation>
    </message>
    <message>
        <source>Balloon in a helmet</source>
        <translation>Шарик в каске</translation>
    </message>
    <message>
        <source>Bunch</source>
        <translation>Связка шариков</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Бомба</translation>
    </message>
    <message>
        <source>Water balloon</source>
        <translation>Водяной шарик</translation>
    </message>
    <message>
        <source>Heart: do not pop it</source>
        <translation>Сердечко: не сбивайте его</translation>
    </message>
    <message>
        <source>Dodger</source>
        <translation>Ловкач</translation>
    </message>
    <message>
        <source>Ice balloon</source>
        <translation>Ледяной шарик</translation>
    </message>
    <message>
        <source>Stone ledge</source>
        <translation>Каменный карниз</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Пружина</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Доска</translation>
    </message>
    <message>
        <source>Small water balloon</source>
        <translation>Маленький водяной шарик</translation>
    </message>
    <message>
        <source>Large water balloon</source>
        <translation>Большой водяной шарик</translation>
    </message>
    <message>
        <source>Huge water balloon</source>
        <translation>Огромный водяной шарик</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>Носильщик</translation>
    </message>
    <message>
        <source>Burr</source>
        <translation>Колючка</translation>
    </message>
    <message>
        <source>Saucer</source>
        <translation>Блюдце</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Фонарик</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Призрак</translation>
    </message>
    <message>
        <source>Icicle</source>
        <translation>Сосулька</translation>
    </message>
    <message>
        <source>Stone wall</source>
        <translation>Каменная стена</translation>
    </message>
    <message>
        <source>Upright spring</source>
        <translation>Вертикальная пружина</translation>
    </message>
    <message>
        <source>Spring slanting up</source>
        <translation>Пружина наискось вверх</translation>
    </message>
    <message>
        <source>Spring slanting down</source>
        <translation>Пружина наискось вниз</translation>
    </message>
    <message>
        <source>Upright board</source>
        <translation>Вертикальная доска</translation>
    </message>
    <message>
        <source>Cable car</source>
        <translation>Кабинка</translation>
    </message>
    <message>
        <source>Fan up</source>
        <translation>Вентилятор вверх</translation>
    </message>
    <message>
        <source>Fan to the left</source>
        <translation>Вентилятор влево</translation>
    </message>
    <message>
        <source>Fan to the right</source>
        <translation>Вентилятор вправо</translation>
    </message>
    <message>
        <source>Pop every balloon</source>
        <translation>Сбейте все шарики</translation>
    </message>
    <message>
        <source>Trick shot: pop them all with a few darts</source>
        <translation>Сбейте все шарики несколькими дротиками</translation>
    </message>
    <message>
        <source>Beat the Airship</source>
        <translation>Победите дирижабль</translation>
    </message>
    <message>
        <source>Beat the Eel</source>
        <translation>Победите угря</translation>
    </message>
    <message>
        <source>Beat the Snowman</source>
        <translation>Победите снеговика</translation>
    </message>
    <message>
        <source>Darts</source>
        <translation>Дротики</translation>
    </message>
    <message>
        <source>Gifts</source>
        <translation>Подарки</translation>
    </message>
    <message>
        <source>Triple dart</source>
        <translation>Тройной дротик</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Заморозка</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Щит</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Больше времени</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Звезда</translation>
    </message>
    <message>
        <source>Balloons per gift</source>
        <translation>Шариков на один подарок</translation>
    </message>
    <message>
        <source>Skopje</source>
        <translation>Скопье</translation>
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
        <translation>Вид %1</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Фон</translation>
    </message>
    <message>
        <source>Standing still</source>
        <translation>Стоят на месте</translation>
    </message>
    <message>
        <source>Swinging together</source>
        <translation>Качаются вместе</translation>
    </message>
    <message>
        <source>Swinging row against row</source>
        <translation>Ряды качаются навстречу друг другу</translation>
    </message>
    <message>
        <source>Circling</source>
        <translation>Кружатся</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>Разлетаются</translation>
    </message>
    <message>
        <source>Rising from the ground</source>
        <translation>Поднимаются с земли</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Движение</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красный</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Оранжевый</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Фиолетовый</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Жёлтый</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Бирюзовый</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Салатовый</translation>
    </message>
    <message>
        <source>Coral</source>
        <translation>Коралловый</translation>
    </message>
    <message>
        <source>Many colours</source>
        <translation>Разноцветные</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>One try, the same for the whole family</source>
        <translation>Задание общее, у каждого одна попытка</translation>
    </message>
    <message>
        <source>Your try is waiting for you</source>
        <translation>Ваша попытка ждёт вас</translation>
    </message>
    <message>
        <source>Today is for practice. A new one comes tomorrow</source>
        <translation>Сегодня тренировка. Новое задание — завтра</translation>
    </message>
    <message>
        <source>Done! A new one comes tomorrow</source>
        <translation>Готово! Новое задание — завтра</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>Испытание дня</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Скопировать результат</translation>
    </message>
    <message>
        <source>Previous day</source>
        <translation>Предыдущий день</translation>
    </message>
    <message>
        <source>Next day</source>
        <translation>Следующий день</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>День</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Неделя</translation>
    </message>
    <message>
        <source>Handicaps</source>
        <translation>Фора</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Тренировка</translation>
    </message>
    <message numerus="yes">
        <source>Your streak: %n day(s)</source>
        <translation>
            <numerusform>Ваша серия: %n день</numerusform>
            <numerusform>Ваша серия: %n дня</numerusform>
            <numerusform>Ваша серия: %n дней</numerusform>
        </translation>
    </message>
    <message>
        <source>Only your first try counts.</source>
        <translation>В зачёт идёт только первая попытка.</translation>
    </message>
    <message>
        <source>Practice does not change the table.</source>
        <translation>Тренировка не меняет таблицу.</translation>
    </message>
    <message>
        <source>no try yet</source>
        <translation>ещё нет попытки</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>в процессе</translation>
    </message>
    <message>
        <source>practice only</source>
        <translation>только тренировка</translation>
    </message>
    <message>
        <source>A day&apos;s best try earns 100 points. Your best four days count.</source>
        <translation>Лучшая попытка дня даёт 100 очков. В зачёт идут четыре ваших лучших дня.</translation>
    </message>
    <message>
        <source>Petka&apos;s daily challenge</source>
        <translation>«Пятёрка»: испытание дня</translation>
    </message>
    <message>
        <source>challenge played</source>
        <translation>испытание сыграно</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Испытание</translation>
    </message>
    <message>
        <source>Your try is open in another window, or could not be saved. If you practise, you give it up.</source>
        <translation>Ваша попытка открыта в другом окне или не сохранилась. Начав тренировку, вы откажетесь от неё.</translation>
    </message>
    <message>
        <source>Yesterday’s try is still waiting.</source>
        <translation>Вчерашняя попытка ещё ждёт вас.</translation>
    </message>
</context>
<context>
    <name>Cup</name>
    <message>
        <source>Played: %1  ·  Won together: %2</source>
        <translation>Сыграно: %1  ·  Выиграно вместе: %2</translation>
    </message>
    <message>
        <source>Cups won</source>
        <translation>Выигранные кубки</translation>
    </message>
    <message>
        <source>Add more players, and this page will show who has beaten whom.</source>
        <translation>Добавьте игроков, и здесь будет видно, кто кого обыграл.</translation>
    </message>
    <message>
        <source>Who has beaten whom</source>
        <translation>Кто кого обыграл</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Кубок</translation>
    </message>
    <message>
        <source>Handicap: %1</source>
        <translation>Фора: %1</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>Всего: %1</translation>
    </message>
    <message>
        <source>Together: %1 of %2</source>
        <translation>Вместе: %1 из %2</translation>
    </message>
    <message>
        <source>A cup is waiting for you</source>
        <translation>Вас ждёт начатый кубок</translation>
    </message>
    <message>
        <source>New Cup</source>
        <translation>Новый кубок</translation>
    </message>
    <message>
        <source>Tick from two to eight faces</source>
        <translation>Отметьте от двух до восьми игроков</translation>
    </message>
    <message>
        <source>Family Cup</source>
        <translation>Семейный кубок</translation>
    </message>
    <message>
        <source>Everyone plays each event in turn. Every place earns points, and the final earns double. Whoever is last chooses the next event.</source>
        <translation>В каждом конкурсе все играют по очереди. Любое место приносит очки, а в финале их вдвое больше. Кто идёт последним, выбирает следующий конкурс.</translation>
    </message>
    <message>
        <source>A green number such as +20% is a handicap. It is added to your result, and comes from how you usually do in that game.</source>
        <translation>Зелёное число, например +20%, — это фора. Она прибавляется к результату и зависит от того, как вам обычно даётся эта игра.</translation>
    </message>
    <message>
        <source>Another window of Petka has opened the cup. Play there, or close that window.</source>
        <translation>Кубок открыт в другом окне «Пятёрки». Играйте там или закройте то окно.</translation>
    </message>
    <message>
        <source>Give up this cup?</source>
        <translation>Бросить этот кубок?</translation>
    </message>
    <message>
        <source>Nobody wins it, and it cannot be continued afterwards.</source>
        <translation>Он никому не достанется, и продолжить его будет нельзя.</translation>
    </message>
    <message>
        <source>In practice: %1</source>
        <translation>На тренировке: %1</translation>
    </message>
    <message>
        <source>Handicaps</source>
        <translation>Фора</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Лицом к лицу</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s)</source>
        <translation>
            <numerusform>%n конкурс</numerusform>
            <numerusform>%n конкурса</numerusform>
            <numerusform>%n конкурсов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>Около %n минуты</numerusform>
            <numerusform>Около %n минут</numerusform>
            <numerusform>Около %n минут</numerusform>
        </translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Вместе</translation>
    </message>
    <message>
        <source>Everyone&apos;s points against a target</source>
        <translation>Все набирают очки для общей цели</translation>
    </message>
    <message>
        <source>Against each other</source>
        <translation>Друг против друга</translation>
    </message>
    <message>
        <source>The most points win the cup</source>
        <translation>У кого больше очков, тому и кубок</translation>
    </message>
    <message>
        <source>%1, your turn</source>
        <extracomment>%1 is a player&apos;s name, of either gender.</extracomment>
        <translation>%1, ваш ход</translation>
    </message>
    <message>
        <source>%1 and %2, face to face</source>
        <translation>%1 и %2, лицом к лицу</translation>
    </message>
    <message>
        <source>Practise:</source>
        <translation>Тренировка:</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Computer %1</source>
        <translation>Компьютер %1</translation>
    </message>
    <message>
        <source>Visitor %1</source>
        <translation>Гость %1</translation>
    </message>
    <message>
        <source>A tie! One more event decides</source>
        <translation>Ничья! Всё решит ещё один конкурс</translation>
    </message>
    <message>
        <source>The final: double points</source>
        <translation>Финал: очки удваиваются</translation>
    </message>
    <message>
        <source>Event %1 of %2</source>
        <translation>Конкурс %1&#xa0;из&#xa0;%2</translation>
    </message>
    <message>
        <source>You have won the cup together!</source>
        <translation>Вы вместе завоевали кубок!</translation>
    </message>
    <message numerus="yes">
        <source>Well played! You were %n point(s) short</source>
        <translation>
            <numerusform>Хорошая игра! Не хватило %n очка</numerusform>
            <numerusform>Хорошая игра! Не хватило %n очков</numerusform>
            <numerusform>Хорошая игра! Не хватило %n очков</numerusform>
        </translation>
    </message>
    <message>
        <source>The cup is shared!</source>
        <translation>Победители делят кубок!</translation>
    </message>
    <message>
        <source>%1 wins the cup!</source>
        <extracomment>%1 is a player&apos;s name, of either gender.</extracomment>
        <translation>%1 выигрывает кубок!</translation>
    </message>
    <message numerus="yes">
        <source>First in %n event(s)</source>
        <translation>
            <numerusform>Первое место в %n конкурсе</numerusform>
            <numerusform>Первое место в %n конкурсах</numerusform>
            <numerusform>Первое место в %n конкурсах</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A climb of %n place(s)</source>
        <translation>
            <numerusform>Рывок на %n место вверх</numerusform>
            <numerusform>Рывок на %n места вверх</numerusform>
            <numerusform>Рывок на %n мест вверх</numerusform>
        </translation>
    </message>
    <message>
        <source>First in “%1”</source>
        <translation>Первое место: «%1»</translation>
    </message>
    <message>
        <source>Better than usual in “%1”</source>
        <translation>Лучше обычного: «%1»</translation>
    </message>
    <message>
        <source>Never in last place</source>
        <translation>Ни одного последнего места</translation>
    </message>
    <message>
        <source>Second in “%1”</source>
        <translation>Второе место: «%1»</translation>
    </message>
    <message>
        <source>Strongest event: “%1”</source>
        <translation>Лучший конкурс: «%1»</translation>
    </message>
    <message>
        <source>There to the very end</source>
        <translation>В игре до самого конца</translation>
    </message>
    <message>
        <source>Another Cup</source>
        <translation>Ещё один кубок</translation>
    </message>
    <message>
        <source>Visitor</source>
        <translation>Гость</translation>
    </message>
    <message>
        <source>%1, choose what comes next</source>
        <extracomment>%1 is a player&apos;s name, of either gender.</extracomment>
        <translation>%1, выберите, что дальше</translation>
    </message>
    <message>
        <source>To the Podium</source>
        <translation>К пьедесталу</translation>
    </message>
    <message>
        <source>Practice: it does not count</source>
        <translation>Тренировка: не в счёт</translation>
    </message>
    <message>
        <source>End the Turn</source>
        <translation>Закончить ход</translation>
    </message>
    <message>
        <source>End your turn now?</source>
        <translation>Закончить ход сейчас?</translation>
    </message>
    <message>
        <source>It counts as it stands, and there is no second try.</source>
        <translation>Засчитается то, что уже сделано, а второй попытки не будет.</translation>
    </message>
    <message>
        <source>An evening of short events from all five games, for two to eight players</source>
        <translation>Вечер коротких конкурсов из всех пяти игр. Играют от двух до восьми человек</translation>
    </message>
    <message>
        <source>The saved cup is from a newer version of Petka. It is kept as %1. The rest of your progress is safe.</source>
        <translation>Сохранённый кубок создан в более новой версии «Пятёрки». Он оставлен под именем %1. Остальной прогресс в сохранности.</translation>
    </message>
    <message>
        <source>The saved cup is damaged. It is kept as %1. The rest of your progress is safe.</source>
        <translation>Сохранённый кубок повреждён. Он оставлен под именем %1. Остальной прогресс в сохранности.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Mirror: left is right</source>
        <translation>Зеркало: лево и право наоборот</translation>
    </message>
    <message>
        <source>Darkness: little can be seen</source>
        <translation>Темнота: почти ничего не видно</translation>
    </message>
    <message>
        <source>Ice: it is hard to stop</source>
        <translation>Лёд: трудно остановиться</translation>
    </message>
    <message>
        <source>Wind: it blows you aside</source>
        <translation>Ветер: сносит в сторону</translation>
    </message>
    <message>
        <source>Double speed</source>
        <translation>Двойная скорость</translation>
    </message>
    <message>
        <source>One life only</source>
        <translation>Всего одна жизнь</translation>
    </message>
    <message>
        <source>Tied hands: you can only move</source>
        <translation>Руки связаны: можно только двигаться</translation>
    </message>
    <message>
        <source>Hiccups: a key presses itself</source>
        <translation>Икота: клавиша нажимается сама</translation>
    </message>
    <message>
        <source>Giant size</source>
        <translation>Гигантский размер</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Всего</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Each of you has half of the keyboard, or a gamepad. The keys are shown in the game.</source>
        <translation>У каждого половина клавиатуры или геймпад. Клавиши показаны в игре.</translation>
    </message>
</context>
<context>
    <name>Eat</name>
    <message>
        <source>End Game</source>
        <translation>Завершить игру</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Select a difficulty level:</source>
        <translation>Выберите уровень сложности:</translation>
    </message>
    <message>
        <source>Food Eaten: %1</source>
        <translation>Съедено: %1</translation>
    </message>
    <message>
        <source>Time Alive: %1</source>
        <translation>Время жизни: %1</translation>
    </message>
    <message>
        <source>Size: %1 / %2</source>
        <translation>Размер: %1 / %2</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Вы победили!</translation>
    </message>
    <message>
        <source>You have been eaten!</source>
        <translation>Вас съели!</translation>
    </message>
    <message>
        <source>Game ended</source>
        <translation>Игра завершена</translation>
    </message>
    <message>
        <source>Food Eaten</source>
        <translation>Съедено</translation>
    </message>
    <message>
        <source>Time Alive</source>
        <translation>Время жизни</translation>
    </message>
    <message>
        <source>Eat</source>
        <translation>Ешьте</translation>
    </message>
    <message>
        <source>The white ball follows the pointer. Touch a smooth ball to eat it and grow by a tenth of its size.</source>
        <translation>Белый шар следует за указателем. Коснитесь гладкого шара, чтобы съесть его и вырасти на десятую часть его размера.</translation>
    </message>
    <message>
        <source>Beware</source>
        <translation>Берегитесь</translation>
    </message>
    <message>
        <source>A ball with spikes is bigger than you and eats you. Outgrow it, and its spikes are gone. A ball that is still fading in is harmless.</source>
        <translation>Шар с шипами крупнее и может вас съесть. Перерастите его — и шипы исчезнут. Пока шар только проявляется, он безопасен.</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Растите</translation>
    </message>
    <message>
        <source>Pass size 150 to win. If the pointer leaves the window, the game waits until it is back on your ball. Esc ends the round.</source>
        <translation>Для победы нужен размер больше 150. Если указатель покинет окно, игра подождёт, пока он не вернётся на ваш шар. Esc завершает партию.</translation>
    </message>
    <message>
        <source>Eat or Be Eaten</source>
        <translation>Съешь, или съедят тебя</translation>
    </message>
    <message>
        <source>Swallow the small, dodge the spiky, and grow.</source>
        <translation>Глотайте мелких, избегайте колючих и растите.</translation>
    </message>
    <message>
        <source>Based on a student game for Windows Forms, itself inspired by Agar.io.</source>
        <translation>По мотивам студенческой игры на Windows Forms, вдохновлённой Agar.io.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Лёгкий</translation>
    </message>
    <message>
        <source>Slow balls, most of them food</source>
        <translation>Медленные шары, в основном съедобные</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средний</translation>
    </message>
    <message>
        <source>Faster, and many have spikes</source>
        <translation>Шары быстрее, многие с шипами</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Сложный</translation>
    </message>
    <message>
        <source>A fast, hungry crowd</source>
        <translation>Быстрая голодная толпа</translation>
    </message>
    <message>
        <source>Point at the white ball, or press an arrow</source>
        <translation>Наведите указатель на белый шар или нажмите стрелку</translation>
    </message>
    <message>
        <source>Point at your ball to go on</source>
        <translation>Наведите указатель на свой шар, чтобы продолжить</translation>
    </message>
    <message>
        <source>won in %1</source>
        <translation>победа за %1</translation>
    </message>
    <message numerus="yes">
        <source>%n ball(s) eaten</source>
        <translation>
            <numerusform>съеден %n шар</numerusform>
            <numerusform>съедено %n шара</numerusform>
            <numerusform>съедено %n шаров</numerusform>
        </translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Этап %1</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Этап</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Без конца</translation>
    </message>
    <message>
        <source>No finish line</source>
        <translation>Финиша нет</translation>
    </message>
    <message>
        <source>As you grow, the view zooms out. You score a point for each ball you eat, and every thirty bring a faster, more dangerous stage.</source>
        <translation>Вы растёте, и камера отдаляется. В счёт идут съеденные шары, а через каждые тридцать — новый этап, быстрее и опаснее.</translation>
    </message>
    <message>
        <source>Hunters</source>
        <translation>Охотники</translation>
    </message>
    <message>
        <source>From stage 3, a ball with red spikes and a mask turns toward you. It turns slowly, and gives up after a few seconds.</source>
        <translation>С третьего этапа за вами гоняются шары в маске и с красными шипами. Они медленно поворачивают и через несколько секунд отстают.</translation>
    </message>
    <message>
        <source>Runaways</source>
        <translation>Беглецы</translation>
    </message>
    <message>
        <source>From stage 4, a frightened ball runs from you. Be quick, but watch where it leads you.</source>
        <translation>С четвёртого этапа испуганные шары убегают от вас. Догоняйте, но смотрите, куда они вас заводят.</translation>
    </message>
    <message>
        <source>Eat all you can; it only gets harder</source>
        <translation>Ешьте сколько сможете: дальше только труднее</translation>
    </message>
    <message>
        <source>End this round?</source>
        <translation>Завершить игру?</translation>
    </message>
    <message>
        <source>The food that you have eaten so far will be counted.</source>
        <translation>Всё, что вы уже съели, будет засчитано.</translation>
    </message>
    <message>
        <source>Do not lose a life</source>
        <translation>Не потеряйте ни одной жизни</translation>
    </message>
    <message>
        <source>Eat nothing poisonous</source>
        <translation>Не ешьте ничего ядовитого</translation>
    </message>
    <message>
        <source>Reach a frenzy of ×%1</source>
        <translation>Ешьте быстро: доведите множитель до ×%1</translation>
    </message>
    <message>
        <source>Finish at size %1 or more</source>
        <translation>Закончите с размером не меньше %1</translation>
    </message>
    <message numerus="yes">
        <source>Eat at most %n thing(s)</source>
        <translation>
            <numerusform>Съешьте не больше %n кусочка</numerusform>
            <numerusform>Съешьте не больше %n кусочков</numerusform>
            <numerusform>Съешьте не больше %n кусочков</numerusform>
        </translation>
    </message>
    <message>
        <source>Never dash</source>
        <translation>Пройдите без рывков</translation>
    </message>
    <message numerus="yes">
        <source>Dash at most %n time(s)</source>
        <translation>
            <numerusform>Сделайте не больше %n рывка</numerusform>
            <numerusform>Сделайте не больше %n рывков</numerusform>
            <numerusform>Сделайте не больше %n рывков</numerusform>
        </translation>
    </message>
    <message>
        <source>Food Chain</source>
        <translation>Пищевая цепочка</translation>
    </message>
    <message>
        <source>Twenty-four stages, from a drop of water to space</source>
        <translation>Двадцать четыре уровня, от капли воды до космоса</translation>
    </message>
    <message>
        <source>A Drop of Water</source>
        <translation>Капля воды</translation>
    </message>
    <message>
        <source>The Pond</source>
        <translation>Пруд</translation>
    </message>
    <message>
        <source>The Sea</source>
        <translation>Море</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Космос</translation>
    </message>
    <message>
        <source>You are at the top of the food chain!</source>
        <translation>Вы на вершине пищевой цепочки!</translation>
    </message>
    <message>
        <source>Swim</source>
        <translation>Плывите</translation>
    </message>
    <message>
        <source>The ball swims toward the pointer. Eat whatever has no spikes. Quick bites multiply your points.</source>
        <translation>Шар плывёт за указателем. Ешьте всех, у кого нет шипов. Чем быстрее едите, тем больше очков.</translation>
    </message>
    <message>
        <source>Whatever has spikes is bigger than you, and takes one of your three lives. A mark at the edge shows one that is out of sight.</source>
        <translation>Кто с шипами, тот крупнее вас и отнимет одну из трёх жизней. Значок у края предупреждает о тех, кого ещё не видно.</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Рывок</translation>
    </message>
    <message>
        <source>Click to dash. Each dash makes you a little smaller.</source>
        <translation>Щёлкните, чтобы сделать рывок. С каждым рывком вы немного уменьшаетесь.</translation>
    </message>
    <message>
        <source>Caught: %1 / %2</source>
        <translation>Поймано: %1 / %2</translation>
    </message>
    <message>
        <source>Now eat it!</source>
        <translation>Теперь нападайте!</translation>
    </message>
    <message>
        <source>Hold out!</source>
        <translation>Держитесь!</translation>
    </message>
    <message>
        <source>Too big: dash to shrink</source>
        <translation>Уменьшитесь рывками</translation>
    </message>
    <message>
        <source>Go back for the little one</source>
        <translation>Вернитесь за малышом</translation>
    </message>
    <message>
        <source>To the flag, together</source>
        <translation>Вместе к флажку</translation>
    </message>
    <message>
        <source>To the flag</source>
        <translation>К флажку</translation>
    </message>
    <message>
        <source>Size: %1, at most %2</source>
        <translation>Размер: %1, предел %2</translation>
    </message>
    <message>
        <source>Frenzy!</source>
        <translation>Пир горой!</translation>
    </message>
    <message>
        <source>Poison!</source>
        <translation>Яд!</translation>
    </message>
    <message>
        <source>Ouch!</source>
        <translation>Ой!</translation>
    </message>
    <message>
        <source>Mind the little one!</source>
        <translation>Берегите малыша!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Время вышло!</translation>
    </message>
    <message>
        <source>Size: %1</source>
        <translation>Размер: %1</translation>
    </message>
    <message>
        <source>On a gamepad the left stick steers.</source>
        <translation>На геймпаде шаром управляют левым стиком.</translation>
    </message>
    <message>
        <source>Spare lives: %1</source>
        <translation>Запасные жизни: %1</translation>
    </message>
    <message>
        <source>Swimming</source>
        <translation>Плавание</translation>
    </message>
    <message>
        <source>Tied hands: you only steer</source>
        <translation>Руки связаны: можно только рулить</translation>
    </message>
    <message>
        <source>Hiccups: the ball dashes by itself</source>
        <translation>Икота: шар сам делает рывок</translation>
    </message>
    <message>
        <source>Giant: you start huge</source>
        <translation>Великан: шар сразу огромный</translation>
    </message>
    <message>
        <source>The Amoeba</source>
        <translation>Амёба</translation>
    </message>
    <message>
        <source>Come here, let me give you a hug!</source>
        <translation>Идите сюда, я вас обниму!</translation>
    </message>
    <message>
        <source>The Pike</source>
        <translation>Щука</translation>
    </message>
    <message>
        <source>Just in time for lunch!</source>
        <translation>Как раз к обеду!</translation>
    </message>
    <message>
        <source>The Whale</source>
        <translation>Кит</translation>
    </message>
    <message>
        <source>I shall not even have to chew!</source>
        <translation>Даже жевать не придётся!</translation>
    </message>
    <message>
        <source>The Black Hole</source>
        <translation>Чёрная дыра</translation>
    </message>
    <message>
        <source>Not even light gets away from me!</source>
        <translation>От меня не уходит даже свет!</translation>
    </message>
    <message numerus="yes">
        <source>Eat %n hunter(s)</source>
        <translation>
            <numerusform>Съешьте %n охотника</numerusform>
            <numerusform>Съешьте %n охотников</numerusform>
            <numerusform>Съешьте %n охотников</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %n nipper(s)</source>
        <translation>
            <numerusform>Съешьте %n кусаку</numerusform>
            <numerusform>Съешьте %n кусак</numerusform>
            <numerusform>Съешьте %n кусак</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %n lurker(s)</source>
        <translation>
            <numerusform>Съешьте %n удильщика</numerusform>
            <numerusform>Съешьте %n удильщиков</numerusform>
            <numerusform>Съешьте %n удильщиков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win within %n attack(s)</source>
        <translation>
            <numerusform>Допустите не больше %n атаки</numerusform>
            <numerusform>Допустите не больше %n атак</numerusform>
            <numerusform>Допустите не больше %n атак</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bounce off at most %n time(s)</source>
        <translation>
            <numerusform>Отскочите не больше %n раза</numerusform>
            <numerusform>Отскочите не больше %n раз</numerusform>
            <numerusform>Отскочите не больше %n раз</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use a portal %n time(s)</source>
        <translation>
            <numerusform>Пройдите через портал %n раз</numerusform>
            <numerusform>Пройдите через портал %n раза</numerusform>
            <numerusform>Пройдите через портал %n раз</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ride the current for %n second(s)</source>
        <translation>
            <numerusform>Плывите по течению %n секунду</numerusform>
            <numerusform>Плывите по течению %n секунды</numerusform>
            <numerusform>Плывите по течению %n секунд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hide in the weeds for %n second(s)</source>
        <translation>
            <numerusform>Прячьтесь в водорослях %n секунду</numerusform>
            <numerusform>Прячьтесь в водорослях %n секунды</numerusform>
            <numerusform>Прячьтесь в водорослях %n секунд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spend at most %n second(s) in ink or mud</source>
        <translation>
            <numerusform>Не больше %n секунды в иле и чернилах</numerusform>
            <numerusform>Не больше %n секунд в иле и чернилах</numerusform>
            <numerusform>Не больше %n секунд в иле и чернилах</numerusform>
        </translation>
    </message>
    <message>
        <source>Far above a drop of water, something dark is swallowing the sun.</source>
        <translation>Высоко над каплей воды что-то тёмное глотает солнце.</translation>
    </message>
    <message>
        <source>The smallest of all sets out to save it. But first it has to grow.</source>
        <translation>Самый маленький шарик спешит на помощь. Но сначала надо вырасти.</translation>
    </message>
    <message>
        <source>The drop falls into a pond, where everyone hides from the Pike.</source>
        <translation>Капля падает в пруд, где все прячутся от Щуки.</translation>
    </message>
    <message>
        <source>A stream leads to the sea. Only the Whale&apos;s spout reaches the sky.</source>
        <translation>Ручей ведёт к морю. До неба достаёт только фонтан Кита.</translation>
    </message>
    <message>
        <source>Up on the spout, to the stars! The Black Hole holds the last of the light.</source>
        <translation>На фонтане — к звёздам! Чёрная дыра прячет последний свет.</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Эволюция</translation>
    </message>
    <message>
        <source>One long run from a drop to space</source>
        <translation>Долгий путь от капли до космоса</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Арена</translation>
    </message>
    <message>
        <source>Against the computer; best of three</source>
        <translation>Против компьютера; до двух побед</translation>
    </message>
    <message>
        <source>Arena for two</source>
        <translation>Арена на двоих</translation>
    </message>
    <message>
        <source>Grow faster, and eat the other</source>
        <translation>Растите быстрее и съешьте соперника</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>gamepad</source>
        <translation>геймпад</translation>
    </message>
    <message>
        <source>%1, or the mouse</source>
        <translation>%1 или мышь</translation>
    </message>
    <message>
        <source>Choose a mutation</source>
        <translation>Выберите мутацию</translation>
    </message>
    <message>
        <source>The giant comes: %1 / %2</source>
        <translation>До великана: %1 / %2</translation>
    </message>
    <message>
        <source>Next mutation: %1 / %2</source>
        <translation>До мутации: %1 / %2</translation>
    </message>
    <message>
        <source>A giant is coming!</source>
        <translation>Приближается великан!</translation>
    </message>
    <message>
        <source>Giants beaten</source>
        <translation>Побеждено великанов</translation>
    </message>
    <message>
        <source>Grow and mutate</source>
        <translation>Растите и меняйтесь</translation>
    </message>
    <message>
        <source>Eat whatever has no spikes. Three times in each realm you choose a mutation. Some work better in pairs.</source>
        <translation>Ешьте всё, на чём нет шипов. В каждом мире вы трижды выбираете мутацию. Некоторые сильнее в паре.</translation>
    </message>
    <message>
        <source>Beat the giant</source>
        <translation>Победите великана</translation>
    </message>
    <message>
        <source>A giant guards the way out of each realm. Keep out of its red lanes, and bite where the yellow ring shows.</source>
        <translation>Выход из каждого мира стережёт великан. Уходите с красных дорожек и кусайте там, где жёлтое кольцо.</translation>
    </message>
    <message>
        <source>From a drop to space</source>
        <translation>От капли до космоса</translation>
    </message>
    <message>
        <source>Eat faster</source>
        <translation>Ешьте быстрее</translation>
    </message>
    <message>
        <source>Every bite scores. More points in 60 seconds win a game, and two games win the match.</source>
        <translation>Каждый кусочек даёт очки. Кто наберёт больше за 60 секунд, берёт партию. Игра идёт до двух побед.</translation>
    </message>
    <message>
        <source>Eat the other</source>
        <translation>Съешьте соперника</translation>
    </message>
    <message>
        <source>The larger ball grows spikes, and gets 150 points for eating the smaller. But the smaller one is faster.</source>
        <translation>У большого шара вырастают шипы, и за съеденного соперника он получает 150 очков. Зато маленький быстрее.</translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>Догоняйте</translation>
    </message>
    <message>
        <source>Golden food appears beside whoever is behind, and is worth the most.</source>
        <translation>Золотая еда появляется рядом с отстающим и ценится дороже всего.</translation>
    </message>
    <message>
        <source>Dodge, then bite the tip</source>
        <translation>Увернитесь и кусайте кончик</translation>
    </message>
    <message>
        <source>Lure it into a stone</source>
        <translation>Пусть врежется в камень</translation>
    </message>
    <message>
        <source>Lure it to the poison</source>
        <translation>Заманите его к яду</translation>
    </message>
    <message>
        <source>Snatch its stars</source>
        <translation>Хватайте её звёзды</translation>
    </message>
    <message>
        <source>Bite the tail!</source>
        <translation>Кусайте хвост!</translation>
    </message>
    <message>
        <source>Gulp! +%1</source>
        <translation>Ам! +%1</translation>
    </message>
    <message>
        <source>Now you can eat these!</source>
        <translation>Теперь и этих можно есть!</translation>
    </message>
    <message>
        <source>Each new realm restores your lives, and what hunted you becomes crumbs. Every run is different.</source>
        <translation>Каждый новый мир возвращает жизни, а прежние охотники становятся крошками. Каждый раз всё по-новому.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %n thing(s)</source>
        <translation>
            <numerusform>Съешьте %n кусочек</numerusform>
            <numerusform>Съешьте %n кусочка</numerusform>
            <numerusform>Съешьте %n кусочков</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EatParts</name>
    <message>
        <source>Crumb</source>
        <translation>Крошка</translation>
    </message>
    <message>
        <source>Grazer</source>
        <translation>Тихоня</translation>
    </message>
    <message>
        <source>Shoal fish</source>
        <translation>Стайная рыбка</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Охотник</translation>
    </message>
    <message>
        <source>Golden runaway</source>
        <translation>Золотой беглец</translation>
    </message>
    <message>
        <source>Splitter</source>
        <translation>Делящееся существо</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Улитка</translation>
    </message>
    <message>
        <source>Stinger</source>
        <translation>Жгучка</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>Малыш</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Charger</source>
        <translation>Таран</translation>
    </message>
    <message>
        <source>Puffer</source>
        <translation>Рыба-ёж</translation>
    </message>
    <message>
        <source>Nipper</source>
        <translation>Кусака</translation>
    </message>
    <message>
        <source>Squid</source>
        <translation>Кальмар</translation>
    </message>
    <message>
        <source>Lurker</source>
        <translation>Удильщик</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Комета</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Существо</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Камень</translation>
    </message>
    <message>
        <source>Weed</source>
        <translation>Водоросли</translation>
    </message>
    <message>
        <source>Current to the right</source>
        <translation>Течение вправо</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Портал</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Pebble</source>
        <translation>Камешек</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Ил</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Водоворот</translation>
    </message>
    <message>
        <source>Current to the left</source>
        <translation>Течение влево</translation>
    </message>
    <message>
        <source>Current up</source>
        <translation>Течение вверх</translation>
    </message>
    <message>
        <source>Current down</source>
        <translation>Течение вниз</translation>
    </message>
    <message>
        <source>Grow to size %1</source>
        <translation>Дорастите до размера %1</translation>
    </message>
    <message>
        <source>Survive until the time is up</source>
        <translation>Продержитесь, пока не выйдет время</translation>
    </message>
    <message>
        <source>Swim to the exit</source>
        <translation>Доплывите до выхода</translation>
    </message>
    <message>
        <source>Lead the little one to the exit</source>
        <translation>Доведите малыша до выхода</translation>
    </message>
    <message>
        <source>Eat: %1 × %2</source>
        <extracomment>%1 is a creature&apos;s name, such as &quot;Snail&quot;, and %2 a number.</extracomment>
        <translation>Съешьте: %1 × %2</translation>
    </message>
    <message>
        <source>Your size at the start</source>
        <translation>Ваш размер в начале</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Существа</translation>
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
        <translation>На папку выше</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Имя файла</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>This folder cannot be opened.</source>
        <translation>Эту папку не удаётся открыть.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Такой папки нет.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Такого файла нет.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Заменить файл?</translation>
    </message>
    <message>
        <source>There is already a file named “%1”.</source>
        <translation>Файл с именем «%1» уже есть.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>Оставить оба</translation>
    </message>
    <message>
        <source>Home folder</source>
        <translation>Домашняя папка</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Рабочий стол</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Документы</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Загрузки</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компьютер</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Got It</source>
        <translation>Понятно</translation>
    </message>
    <message>
        <source>The Basics</source>
        <translation>Основы</translation>
    </message>
    <message>
        <source>How Petka Works</source>
        <translation>Как устроена «Пятёрка»</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>Press the face to add or switch players. Each has their own marks, language and aids.</source>
        <translation>Нажмите на портрет, чтобы добавить или сменить игрока. У каждого свои оценки, язык и помощь в игре.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Оценки</translation>
    </message>
    <message>
        <source>Passing a stage earns a 3, and each extra goal one more. A lifebuoy means “with aids”.</source>
        <translation>За пройденный уровень ставится 3, а каждая дополнительная цель добавляет балл. Спасательный круг значит «с помощью».</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Переезд</translation>
    </message>
    <message>
        <source>Export saves progress to one file. Import it on another computer.</source>
        <translation>Экспорт сохраняет прогресс в один файл. Импортируйте его на другом компьютере.</translation>
    </message>
    <message>
        <source>Progress is kept in this folder:</source>
        <translation>Прогресс хранится в этой папке:</translation>
    </message>
    <message>
        <source>Open the Folder</source>
        <translation>Открыть папку</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
    <message>
        <source>The Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>The computer is playing</source>
        <translation>Играет компьютер</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импорт…</translation>
    </message>
</context>
<context>
    <name>Hive</name>
    <message>
        <source>Fill the comb</source>
        <translation>Заполните соты</translation>
    </message>
    <message>
        <source>Click or drag a bee onto an empty cell. Honey runs along its arrows, as far as an edge, a hole or another bee.</source>
        <translation>Щелчком или перетаскиванием посадите пчелу в пустую ячейку. Мёд течёт по её стрелкам до края, дыры или другой пчелы.</translation>
    </message>
    <message>
        <source>Mind the order</source>
        <translation>Порядок важен</translation>
    </message>
    <message>
        <source>No bee lands on honey, so a bee that stands in another&apos;s path has to go first. Click a bee to move it; a right click sends it back.</source>
        <translation>На мёд пчела не садится, поэтому ту, что стоит на пути другой, сажают первой. Щелчок поднимает пчелу, щелчок правой кнопкой возвращает на место.</translation>
    </message>
    <message>
        <source>With the keyboard</source>
        <translation>С клавиатуры</translation>
    </message>
    <message>
        <source>The Hive</source>
        <translation>Улей</translation>
    </message>
    <message>
        <source>Place the bees so that honey fills every cell.</source>
        <translation>Рассадите пчёл так, чтобы мёд заполнил все ячейки.</translation>
    </message>
    <message>
        <source>Based on The Hive by Aleksandar Arsovski and Aleksandra Lazovska, itself inspired by Sporos.</source>
        <translation>По мотивам игры «The Hive» Александара Арсовского и Александры Лазовской, вдохновлённых игрой Sporos.</translation>
    </message>
    <message>
        <source>Take or drop</source>
        <translation>Взять/посадить</translation>
    </message>
    <message>
        <source>Next bee</source>
        <translation>Следующая пчела</translation>
    </message>
    <message>
        <source>Send back</source>
        <translation>Вернуть пчелу</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить ход</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить ход</translation>
    </message>
    <message>
        <source>Congratulations, you passed all levels!</source>
        <translation>Поздравляем, вы прошли все уровни!</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Reset progress?</source>
        <translation>Сбросить прогресс?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>LEVELS</source>
        <translation>УРОВНИ</translation>
    </message>
    <message>
        <source>RESTART</source>
        <translation>ЗАНОВО</translation>
    </message>
    <message>
        <source>Level %1 passed!</source>
        <translation>Уровень %1 пройден!</translation>
    </message>
    <message>
        <source>Drop each bee on an empty cell. Honey runs along its arrows; fill the whole comb.</source>
        <translation>Посадите каждую пчелу в пустую ячейку. Мёд течёт по стрелкам; заполните все соты.</translation>
    </message>
    <message>
        <source>Honey never crosses a gap. Click a bee to move it, or right-click to send it back.</source>
        <translation>Мёд не перетекает через дыры. Щелчок поднимает пчелу, щелчок правой кнопкой возвращает на место.</translation>
    </message>
    <message>
        <source>Start from a cell at the rim: which bee could reach it, and from where?</source>
        <translation>Начните с крайней ячейки: какая пчела может до неё дотянуться и откуда?</translation>
    </message>
    <message>
        <source>No bee lands on honey. Place first the bee that stands in another&apos;s path.</source>
        <translation>На мёд пчела не садится. Сначала посадите ту, что стоит на пути другой.</translation>
    </message>
    <message>
        <source>Honey stops at a bee that is already there.</source>
        <translation>Мёд останавливается перед уже посаженной пчелой.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>Hint in %1</source>
        <extracomment>%1 is the time left until the next hint, such as 0:30.</extracomment>
        <translation>Подсказка через %1</translation>
    </message>
    <message>
        <source>Hint ready</source>
        <translation>Подсказка готова</translation>
    </message>
    <message>
        <source>BACK</source>
        <translation>НАЗАД</translation>
    </message>
    <message>
        <source>A star marks a level solved without a hint.</source>
        <translation>Звёздочкой отмечены уровни, решённые без подсказки.</translation>
    </message>
    <message>
        <source>Select Level</source>
        <translation>Выберите уровень</translation>
    </message>
    <message>
        <source>PLAY</source>
        <translation>ИГРАТЬ</translation>
    </message>
    <message>
        <source>Highest levels without a hint</source>
        <translation>Наивысший уровень без подсказок</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Редактор</translation>
    </message>
    <message>
        <source>Click or drag to add and erase cells. Click a bee in the top row to remove it.</source>
        <translation>Щёлкайте или ведите мышью, чтобы добавлять и стирать ячейки. Щелчок по пчеле вверху убирает её.</translation>
    </message>
    <message>
        <source>Add a bee:</source>
        <translation>Добавьте пчелу:</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Попробовать</translation>
    </message>
    <message>
        <source>Copy as Text</source>
        <translation>Копировать как текст</translation>
    </message>
    <message>
        <source>Clear All</source>
        <translation>Стереть всё</translation>
    </message>
    <message>
        <source>Add this bee (key %1)</source>
        <translation>Добавить эту пчелу (клавиша %1)</translation>
    </message>
    <message>
        <source>Paint some cells</source>
        <translation>Нарисуйте ячейки</translation>
    </message>
    <message>
        <source>Now add bees</source>
        <translation>Теперь добавьте пчёл</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Считаем…</translation>
    </message>
    <message>
        <source>Too hard to count</source>
        <translation>Слишком сложно сосчитать</translation>
    </message>
    <message numerus="yes">
        <source>At least %n solution(s)</source>
        <translation>
            <numerusform>Не меньше %n решения</numerusform>
            <numerusform>Не меньше %n решений</numerusform>
            <numerusform>Не меньше %n решений</numerusform>
        </translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Решений нет</translation>
    </message>
    <message>
        <source>Exactly one solution</source>
        <translation>Ровно одно решение</translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%n решение</numerusform>
            <numerusform>%n решения</numerusform>
            <numerusform>%n решений</numerusform>
        </translation>
    </message>
    <message>
        <source>More Puzzles</source>
        <translation>Ещё задачи</translation>
    </message>
    <message>
        <source>Fresh and daily</source>
        <translation>Новые и ежедневные</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Обмен уровнями</translation>
    </message>
    <message>
        <source>A level is plain text. Ctrl+C copies it and Ctrl+V pastes one. Save and open files from the Level menu, or drop a file on the window.</source>
        <translation>Уровень — это обычный текст: Ctrl+C копирует его, Ctrl+V вставляет. Сохранить или открыть файл можно через меню «Уровень», а ещё файл можно перетащить в окно.</translation>
    </message>
    <message numerus="yes">
        <source>%n bee(s)</source>
        <translation>
            <numerusform>%n пчела</numerusform>
            <numerusform>%n пчелы</numerusform>
            <numerusform>%n пчёл</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <extracomment>Easy, Medium and Hard also stand before the word &quot;puzzle&quot;, and take its gender.</extracomment>
        <translation>Лёгкая</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средняя</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Сложная</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Задача дня</translation>
    </message>
    <message>
        <source>The same for everyone today</source>
        <translation>Сегодня одна для всех</translation>
    </message>
    <message>
        <source>New Puzzle</source>
        <translation>Новая задача</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>Back to the Editor</source>
        <translation>Назад в редактор</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Уровень</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>&amp;Копировать как текст</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Вставить</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Сохранить как…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Сохранено</translation>
    </message>
    <message>
        <source>Open in the &amp;Editor</source>
        <translation>Открыть в &amp;редакторе</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
    <message>
        <source>NEXT</source>
        <translation>ДАЛЬШЕ</translation>
    </message>
    <message>
        <source>Puzzle of %1</source>
        <translation>Задача на %1</translation>
    </message>
    <message>
        <source>Your level</source>
        <translation>Ваш уровень</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Уровень %1 из %2</translation>
    </message>
    <message>
        <source>Shared level</source>
        <translation>Присланный уровень</translation>
    </message>
    <message>
        <source>Making a puzzle…</source>
        <translation>Составляем задачу…</translation>
    </message>
    <message>
        <source>Checking the level…</source>
        <translation>Проверяем уровень…</translation>
    </message>
    <message>
        <source>The level cannot be opened</source>
        <translation>Уровень не открывается</translation>
    </message>
    <message>
        <source>It has no solution: its bees cannot fill its comb.</source>
        <translation>У него нет решения: этими пчёлами соты не заполнить.</translation>
    </message>
    <message>
        <source>No solution was found in a million tries, which is the limit.</source>
        <translation>Решение не найдено за миллион попыток, а это предел.</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Следующий уровень</translation>
    </message>
    <message>
        <source>There is no level here.</source>
        <translation>Здесь нет уровня.</translation>
    </message>
    <message>
        <source>Format “%1” is not known to this version of Petka.</source>
        <translation>Эта версия «Пятёрки» не знает формата «%1».</translation>
    </message>
    <message>
        <source>A level has to start with a line such as “bees: -/ -”.</source>
        <translation>Уровень должен начинаться со строки вида «bees: -/ -».</translation>
    </message>
    <message>
        <source>No bees are listed.</source>
        <translation>Не указано ни одной пчелы.</translation>
    </message>
    <message>
        <source>Too many bees: the limit is %1.</source>
        <translation>Слишком много пчёл: максимум %1.</translation>
    </message>
    <message>
        <source>“%1” is not a direction. A bee is written with - \ and /.</source>
        <translation>«%1» — не направление. Пчела записывается знаками - \ и /.</translation>
    </message>
    <message>
        <source>A bee has “%1” twice. Put a space between two bees.</source>
        <translation>У одной пчелы «%1» стоит дважды. Разделяйте пчёл пробелом.</translation>
    </message>
    <message>
        <source>Too many cells in a row: the limit is %1.</source>
        <translation>Слишком много ячеек в ряду: максимум %1.</translation>
    </message>
    <message>
        <source>Too many rows: the limit is %1.</source>
        <translation>Слишком много рядов: максимум %1.</translation>
    </message>
    <message>
        <source>This level has no cells.</source>
        <translation>В этом уровне нет ячеек.</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>Сохранение уровня</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>Открытие уровня</translation>
    </message>
    <message>
        <source>“%1” is not a file that can be read.</source>
        <translation>Не удаётся прочитать файл «%1».</translation>
    </message>
    <message>
        <source>It is larger than 1 MB, which is the limit.</source>
        <translation>Размер превышает предел в 1 МБ.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>The level was not saved</source>
        <translation>Уровень не сохранён</translation>
    </message>
    <message>
        <source>“%1” cannot be written. The folder may be missing or read-only, or the disk full.</source>
        <translation>Не удаётся записать «%1». Возможно, такой папки нет, она только для чтения или диск заполнен.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle is solved.</source>
        <translation>Сегодняшняя задача решена.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle is waiting.</source>
        <translation>Сегодняшняя задача ждёт вас.</translation>
    </message>
    <message numerus="yes">
        <source>Your streak: %n day(s).</source>
        <translation>
            <numerusform>Ваша серия: %n день.</numerusform>
            <numerusform>Ваша серия: %n дня.</numerusform>
            <numerusform>Ваша серия: %n дней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Подсказки</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Day streak</source>
        <translation>Дней подряд</translation>
    </message>
    <message>
        <source>Only a time without hints goes into the records.</source>
        <translation>В рекорды попадают только решения без подсказок.</translation>
    </message>
    <message>
        <source>There is a new one tomorrow.</source>
        <translation>Завтра будет новая.</translation>
    </message>
    <message>
        <source>The comb is full.</source>
        <translation>Соты заполнены.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
    <message>
        <source>Give Up</source>
        <extracomment>Discards the moves. It stands beside Cancel, so it needs another verb.</extracomment>
        <translation>Бросить</translation>
    </message>
    <message>
        <source>Replace your draft?</source>
        <translation>Заменить черновик?</translation>
    </message>
    <message>
        <source>The editor holds a level of yours. Undo brings it back only until you quit.</source>
        <translation>В редакторе есть ваш уровень. Его можно будет вернуть кнопкой «Отменить», пока вы не закроете «Пятёрку».</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>%1 puzzle</source>
        <extracomment>%1 is Easy, Medium or Hard, which have to agree with the word for &quot;puzzle&quot;.</extracomment>
        <translation>%1 задача</translation>
    </message>
    <message>
        <source>my level</source>
        <translation>мой уровень</translation>
    </message>
    <message>
        <source>Only the first solution of the day counts.</source>
        <translation>Засчитывается только первое решение за день.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить ход</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>По&amp;вторить ход</translation>
    </message>
    <message>
        <source>Re&amp;start</source>
        <translation>&amp;Заново</translation>
    </message>
    <message>
        <source>Reset Pro&amp;gress…</source>
        <translation>&amp;Сбросить прогресс…</translation>
    </message>
    <message>
        <source>Abandon the puzzle you started?</source>
        <translation>Бросить начатую задачу?</translation>
    </message>
    <message>
        <source>Your moves in “%1” will be lost.</source>
        <translation>«%1»: сделанные ходы будут потеряны.</translation>
    </message>
    <message>
        <source>You are at “%1”. Your place in that file will be lost.</source>
        <translation>Вы остановились здесь: «%1». Продолжить этот файл с того же места не получится.</translation>
    </message>
    <message>
        <source>The file is not in UTF-8. Save it with the encoding UTF-8, and open it again.</source>
        <translation>Файл не в кодировке UTF-8. Сохраните его в UTF-8 и откройте снова.</translation>
    </message>
    <message>
        <source>The Honey Trail</source>
        <translation>Медовая тропа</translation>
    </message>
    <message>
        <source>A hundred levels, from the meadow to the mountain</source>
        <translation>Сто уровней, от луга до горных вершин</translation>
    </message>
    <message>
        <source>The Meadow</source>
        <translation>Луг</translation>
    </message>
    <message>
        <source>The Orchard</source>
        <translation>Сад</translation>
    </message>
    <message>
        <source>The Sunflower Field</source>
        <translation>Поле подсолнухов</translation>
    </message>
    <message>
        <source>The Vineyard</source>
        <translation>Виноградник</translation>
    </message>
    <message>
        <source>The Mountain</source>
        <translation>Горы</translation>
    </message>
    <message numerus="yes">
        <source>Fill the comb with %n bee(s)</source>
        <translation>
            <numerusform>Заполните соты: у вас %n пчела</numerusform>
            <numerusform>Заполните соты: у вас %n пчелы</numerusform>
            <numerusform>Заполните соты: у вас %n пчёл</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve it without a hint to get a 5</source>
        <translation>На пятёрку — без подсказок</translation>
    </message>
    <message>
        <source>Combs filled</source>
        <translation>Решено задач</translation>
    </message>
    <message>
        <source>Easy, medium or hard, as many as you like</source>
        <translation>Лёгкие, средние или сложные, сколько угодно</translation>
    </message>
    <message>
        <source>Make a level of your own, and share it</source>
        <translation>Создайте свой уровень и поделитесь им</translation>
    </message>
    <message>
        <source>The Bees&apos; Year</source>
        <translation>Пчелиный год</translation>
    </message>
    <message>
        <source>You have seen the bees through the whole year!</source>
        <translation>Вы провели с пчёлами целый год!</translation>
    </message>
    <message>
        <source>Opens once level %1 is passed</source>
        <translation>Откроется, когда пройдёте уровень %1</translation>
    </message>
    <message>
        <source>Winter: Capped Cells</source>
        <translation>Зима: закрытые ячейки</translation>
    </message>
    <message>
        <source>The Thaw: Chutes</source>
        <translation>Оттепель: желобки</translation>
    </message>
    <message>
        <source>Spring: Larvae</source>
        <translation>Весна: личинки</translation>
    </message>
    <message>
        <source>Summer: Flowers</source>
        <translation>Лето: цветы</translation>
    </message>
    <message>
        <source>Autumn: All Together</source>
        <translation>Осень: всё вместе</translation>
    </message>
    <message>
        <source>The Bees&apos; Year without a hint</source>
        <translation>Пчелиный год без подсказок</translation>
    </message>
    <message>
        <source>Pencil mark</source>
        <translation>Пометка</translation>
    </message>
    <message>
        <source>The arrows choose a cell, and the digits a bee. Ctrl+Z undoes a move. A right click also makes a pencil mark.</source>
        <translation>Ячейку выбирают стрелками, пчелу — цифрами. Ctrl+Z отменяет ход. Пометку можно поставить и правой кнопкой мыши.</translation>
    </message>
    <message>
        <source>Each has exactly one solution. The daily puzzle is the same for everyone, and gets harder through the week; solve it every day to build a streak. Times without a hint go into the records.</source>
        <translation>У каждой ровно одно решение. Задача дня одна для всех и к выходным усложняется; решайте её каждый день, чтобы росла серия. В рекорды попадают только решения без подсказок.</translation>
    </message>
    <message>
        <source>Capped cell</source>
        <translation>Закрытая ячейка</translation>
    </message>
    <message>
        <source>Honey runs through it, and has to fill it. No bee lands on it, or on any special cell.</source>
        <translation>Мёд течёт сквозь неё и должен её заполнить. Пчела не садится ни на неё, ни на другие особые ячейки.</translation>
    </message>
    <message>
        <source>Chute</source>
        <translation>Желобок</translation>
    </message>
    <message>
        <source>Honey that enters from any side leaves by its arrow. It has to be filled too.</source>
        <translation>Откуда бы мёд ни пришёл, он вытекает по стрелке. Сам желобок тоже нужно заполнить.</translation>
    </message>
    <message>
        <source>Larva</source>
        <translation>Личинка</translation>
    </message>
    <message>
        <source>It has to stay dry. A bee that is placed first can shield it from the others&apos; honey.</source>
        <translation>Должна остаться сухой. Пчела, посаженная первой, может заслонить её от чужого мёда.</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Цветок</translation>
    </message>
    <message>
        <source>Honey that reaches it runs on in all six directions. It has to be filled too.</source>
        <translation>Дойдя до него, мёд течёт дальше во все шесть сторон. Сам цветок тоже нужно заполнить.</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Календарь</translation>
    </message>
    <message>
        <source>&amp;Erase Pencil Marks</source>
        <translation>Стереть по&amp;метки</translation>
    </message>
    <message>
        <source>The first hundred levels, one after another</source>
        <translation>Первые сто уровней, один за другим</translation>
    </message>
    <message>
        <source>With special cells</source>
        <translation>С особыми ячейками</translation>
    </message>
    <message>
        <source>“%1” is neither a cell (o), a hole (.) nor a special cell (x ! * 1-6).</source>
        <translation>«%1» — не ячейка (o), не дыра (.) и не особая ячейка (x ! * 1-6).</translation>
    </message>
    <message>
        <source>“%1” may be a row or not. End it with a hole (.) if it is, or start it with # if not.</source>
        <translation>Непонятно, ряд ли это: «%1». Если да, добавьте в конце дыру (.), а если нет, поставьте в начале #.</translation>
    </message>
    <message>
        <source>A past day&apos;s puzzle does not count for the streak.</source>
        <translation>Задача за прошедший день в серию не засчитывается.</translation>
    </message>
    <message>
        <source>Only this bee, from here, reaches the ringed cell.</source>
        <translation>До обведённой ячейки дотянется только эта пчела и только отсюда.</translation>
    </message>
    <message>
        <source>The ringed cell needs honey. With another bee, or from a red dot, too many cells would be left for the other bees.</source>
        <translation>Обведённой ячейке нужен мёд. Если взять другую пчелу или посадить эту на красную точку, остальным пчёлам останется слишком много ячеек.</translation>
    </message>
    <message>
        <source>You put the right bee on the ringed cell, but too early: this bee stands in its path, and goes first.</source>
        <translation>На обведённую ячейку вы посадили нужную пчелу, но рано: эта стоит у неё на пути и садится первой.</translation>
    </message>
    <message>
        <source>One bee is left to place. It has to reach the ringed cell, and all other empty ones.</source>
        <translation>Осталось посадить одну пчелу. Она должна достать до обведённой ячейки и до всех остальных пустых.</translation>
    </message>
    <message>
        <source>Right-click a cell to pencil a note on it. Point at a bee to see its own honey.</source>
        <translation>Щелчок правой кнопкой ставит на ячейке пометку. Наведите указатель на пчелу, чтобы увидеть её мёд.</translation>
    </message>
    <message>
        <source>No bee lands on a capped cell. Honey runs through it, and has to fill it too.</source>
        <translation>На закрытую ячейку, с решёткой, пчела не садится. Мёд течёт сквозь неё. Её тоже нужно заполнить.</translation>
    </message>
    <message>
        <source>A capped cell gets its honey from afar. Start there: from where can it come?</source>
        <translation>В закрытую ячейку мёд приходит издалека. Начните с неё: откуда он может прийти?</translation>
    </message>
    <message>
        <source>When the best place is capped, look for the next best. The order still matters.</source>
        <translation>Если лучшее место закрыто, поищите другое. Порядок по-прежнему важен.</translation>
    </message>
    <message>
        <source>Honey can run from chute to chute. Follow the arrows back to where it has to start.</source>
        <translation>Мёд может течь из желобка в желобок. Проследите путь против стрелок: откуда должен прийти мёд?</translation>
    </message>
    <message>
        <source>Honey from a chute covers cells too. A bee that stands in its path goes first.</source>
        <translation>Мёд из желобка тоже заливает ячейки. Пчела, которая стоит у него на пути, садится первой.</translation>
    </message>
    <message>
        <source>A larva has to stay dry. No bee lands where its honey would reach one.</source>
        <translation>Личинка должна остаться сухой. Пчела не сядет туда, откуда её мёд дотечёт до личинки.</translation>
    </message>
    <message>
        <source>Look along the lines that lead to a larva: a bee with an arrow that way cannot stand there.</source>
        <translation>Посмотрите на линии, ведущие к личинке: там нельзя сажать пчелу со стрелкой в её сторону.</translation>
    </message>
    <message>
        <source>A bee can shield a larva. Place it first, and the other&apos;s honey stops at it.</source>
        <translation>Пчела может заслонить личинку. Посадите её первой, и мёд другой пчелы остановится перед ней.</translation>
    </message>
    <message>
        <source>One flower can feed another. First see which cells the flowers will not fill.</source>
        <translation>Один цветок может передать мёд другому. Сначала посмотрите, какие ячейки цветы не зальют.</translation>
    </message>
    <message>
        <source>A flower&apos;s honey covers many cells. A bee that stands in its path goes first.</source>
        <translation>Мёд от цветка заливает много ячеек. Пчела, которая стоит у него на пути, садится первой.</translation>
    </message>
    <message>
        <source>Now the cells work together. A chute can lead honey to a flower.</source>
        <translation>Теперь ячейки работают вместе. Желобок может привести мёд к цветку.</translation>
    </message>
    <message>
        <source>A chute can turn honey away from a larva.</source>
        <translation>Желобок может отвести мёд от личинки.</translation>
    </message>
    <message>
        <source>A flower sends honey toward a larva too. Shield the larva before you feed the flower.</source>
        <translation>Цветок посылает мёд и к личинке. Заслоните её, прежде чем пускать мёд к цветку.</translation>
    </message>
    <message>
        <source>From there the honey would reach a larva.</source>
        <translation>Оттуда мёд дотечёт до личинки.</translation>
    </message>
    <message>
        <source>A bee lands only on an empty cell.</source>
        <translation>Пчела садится только на пустую ячейку.</translation>
    </message>
    <message>
        <source>No bee lands on a special cell.</source>
        <translation>На особую ячейку пчела не садится.</translation>
    </message>
    <message>
        <source>Plain cell</source>
        <translation>Обычная ячейка</translation>
    </message>
    <message>
        <source>Capped cell: takes honey, but no bee</source>
        <translation>Закрытая ячейка: для мёда, не для пчелы</translation>
    </message>
    <message>
        <source>Chute: turns honey along its arrow</source>
        <translation>Желобок: направляет мёд по стрелке</translation>
    </message>
    <message>
        <source>Larva: has to stay dry</source>
        <translation>Личинка: должна остаться сухой</translation>
    </message>
    <message>
        <source>Flower: sends honey all six ways</source>
        <translation>Цветок: шлёт мёд во все шесть сторон</translation>
    </message>
    <message>
        <source>special cells</source>
        <translation>особые ячейки</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>решена</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>начата</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Следующий месяц</translation>
    </message>
    <message>
        <source>Suggest Bees</source>
        <translation>Подобрать пчёл</translation>
    </message>
    <message>
        <source>Leave One Solution</source>
        <translation>Оставить одно</translation>
    </message>
    <message>
        <source>Looking for bees…</source>
        <translation>Подбираем пчёл…</translation>
    </message>
    <message>
        <source>These bees can fill the comb. Ask again for others, or Undo.</source>
        <translation>Эти пчёлы могут заполнить соты. Нажмите ещё раз, чтобы подобрать других, или отмените.</translation>
    </message>
    <message>
        <source>No bees were found that fill this comb. Try a smaller or rounder one.</source>
        <translation>Не удалось подобрать пчёл для этих сот. Попробуйте соты поменьше или покруглее.</translation>
    </message>
    <message>
        <source>Changing the comb…</source>
        <translation>Меняем соты…</translation>
    </message>
    <message>
        <source>The comb was changed so that one solution is left. Undo brings yours back.</source>
        <translation>Соты изменены так, что осталось одно решение. Кнопка «Отменить» вернёт прежние.</translation>
    </message>
    <message>
        <source>Click it again to turn it, or right-click to erase it.</source>
        <translation>Повторный щелчок поворачивает, правая кнопка стирает.</translation>
    </message>
    <message>
        <source>Mirror drawing</source>
        <translation>Зеркальное рисование</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>No small change was found that leaves one solution. Try again, with fewer bees, or without the mirror.</source>
        <translation>Не нашлось небольшой правки, после которой останется одно решение. Попробуйте ещё раз, уберите пчелу или выключите зеркало.</translation>
    </message>
    <message>
        <source>A hundred more levels, with four new kinds of cell</source>
        <translation>Ещё сто уровней и четыре новых вида ячеек</translation>
    </message>
    <message>
        <source>Honey can come to the ringed cell only from here or from a red dot. From a dot, or with another bee, the rest cannot be filled.</source>
        <translation>В обведённую ячейку мёд может прийти только отсюда или с красной точки. Если посадить пчелу на точку или взять другую, остальное не заполнить.</translation>
    </message>
    <message>
        <source>There are few ways to fill the ringed cell, and this one leads to a full comb.</source>
        <translation>Залить обведённую ячейку можно лишь несколькими способами, и этот ведёт к решению.</translation>
    </message>
    <message>
        <source>Honey that enters a chute from any side leaves by its arrow. The chute has to be filled too.</source>
        <translation>Откуда бы мёд ни попал в желобок, он вытекает по его стрелке. Сам желобок тоже нужно заполнить.</translation>
    </message>
    <message>
        <source>Honey that reaches a flower runs on from it in all six directions. The flower has to be filled too.</source>
        <translation>Дойдя до цветка, мёд течёт от него во все шесть сторон. Сам цветок тоже нужно заполнить.</translation>
    </message>
    <message numerus="yes">
        <source>%n bee(s) went back to the tray.</source>
        <translation>
            <numerusform>%n пчела вернулась наверх.</numerusform>
            <numerusform>%n пчелы вернулись наверх.</numerusform>
            <numerusform>%n пчёл вернулось наверх.</numerusform>
        </translation>
    </message>
    <message>
        <source>Honey has reached a larva. Shield it again, or move the bee that wets it.</source>
        <translation>Мёд дотёк до личинки. Заслоните её снова или пересадите пчелу, которая её заливает.</translation>
    </message>
    <message>
        <source>solved on the day</source>
        <translation>решена в тот же день</translation>
    </message>
    <message>
        <source>A flower beside a larva, or a chute that points at one, always wets it.</source>
        <translation>Цветок рядом с личинкой или желобок, направленный на неё, всегда её зальёт.</translation>
    </message>
    <message>
        <source>Click it again for a plain cell.</source>
        <translation>Повторный щелчок делает ячейку обычной.</translation>
    </message>
    <message>
        <source>The ringed cell can be filled only from here. With another bee here, the rest cannot be filled.</source>
        <translation>Залить обведённую ячейку можно только отсюда. Если посадить сюда другую пчелу, остальное не заполнить.</translation>
    </message>
    <message>
        <source>Your marks will be erased, and the levels locked again. For 30 days, Restore can bring them back.</source>
        <translation>Ваши оценки будут стёрты, а уровни снова закроются. В течение 30 дней их можно восстановить.</translation>
    </message>
    <message>
        <source>You have seen this puzzle before, so your time sets no record.</source>
        <translation>Эту задачу вы уже видели, поэтому время не попадёт в рекорды.</translation>
    </message>
    <message>
        <source>There are words before “bees:”. Put them on a line of their own.</source>
        <translation>Перед «bees:» стоят другие слова. Перенесите их на отдельную строку.</translation>
    </message>
    <message>
        <source>A new day has begun, and it has a new puzzle.</source>
        <translation>Начался новый день, а с ним и новая задача.</translation>
    </message>
    <message>
        <source>The last bee does not go on a red dot. Its honey has to reach the ringed cell, and all other empty ones.</source>
        <translation>Последней пчеле не место на красной точке. Её мёд должен дойти до обведённой ячейки и до всех остальных пустых.</translation>
    </message>
    <message>
        <source>Nobody has a record for this day.</source>
        <translation>За этот день рекордов нет.</translation>
    </message>
    <message>
        <source>Choose a cell</source>
        <translation>Выбрать ячейку</translation>
    </message>
    <message>
        <source>Screen reader</source>
        <extracomment>A key that makes a screen reader describe the whole board.</extracomment>
        <translation>Чтение с экрана</translation>
    </message>
    <message>
        <source>Show the solution?</source>
        <translation>Показать решение?</translation>
    </message>
    <message>
        <source>It counts as a hint. Your own moves are kept.</source>
        <translation>Это считается подсказкой. Ваши ходы сохранятся.</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished puzzle(s)</source>
        <translation>
            <numerusform>%n начатая задача</numerusform>
            <numerusform>%n начатые задачи</numerusform>
            <numerusform>%n начатых задач</numerusform>
        </translation>
    </message>
    <message>
        <source>The bee did not land.</source>
        <translation>Пчела не села.</translation>
    </message>
    <message>
        <source>The arrows choose a cell. %1 takes the next bee, %2 drops it, %3 sends it back, and %4 reads the whole board. Neighbours in a row are two columns apart, and a diagonal step is one row and one column.</source>
        <extracomment>For a screen reader. %1 to %4 are keys.</extracomment>
        <translation>Ячейку выбирают стрелками. %1 берёт следующую пчелу, %2 сажает её, %3 возвращает, а %4 читает всё поле. Шаг вдоль ряда — это два столбца, а шаг по диагонали — один ряд и один столбец.</translation>
    </message>
    <message>
        <source>Move undone.</source>
        <translation>Ход отменён.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Отменять нечего.</translation>
    </message>
    <message>
        <source>Move redone.</source>
        <translation>Ход повторён.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Повторять нечего.</translation>
    </message>
    <message>
        <source>Level restarted.</source>
        <translation>Уровень начат заново.</translation>
    </message>
    <message>
        <source>Pencil marks erased.</source>
        <translation>Пометки стёрты.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Подсказка: %1</translation>
    </message>
    <message>
        <source>Watch where each bee goes, and in which order. This counts as a hint.</source>
        <translation>Смотрите, куда и в каком порядке садятся пчёлы. Это считается подсказкой.</translation>
    </message>
    <message>
        <source>The edge of the comb.</source>
        <translation>Край сот.</translation>
    </message>
    <message>
        <source>Bee %1 went back to the tray.</source>
        <translation>Пчела %1 вернулась наверх.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>ряд %1, столбец %2</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>The six directions in which honey runs, as a screen reader says them.</extracomment>
        <translation>вправо</translation>
    </message>
    <message>
        <source>down-right</source>
        <translation>вправо вниз</translation>
    </message>
    <message>
        <source>down-left</source>
        <translation>влево вниз</translation>
    </message>
    <message>
        <source>left</source>
        <translation>влево</translation>
    </message>
    <message>
        <source>up-left</source>
        <translation>влево вверх</translation>
    </message>
    <message>
        <source>up-right</source>
        <translation>вправо вверх</translation>
    </message>
    <message>
        <source>bee %1 (%2)</source>
        <extracomment>%2 lists the directions of the bee&apos;s arrows.</extracomment>
        <translation>пчела %1 (%2)</translation>
    </message>
    <message>
        <source>all six directions</source>
        <translation>во все шесть сторон</translation>
    </message>
    <message>
        <source>pointing %1</source>
        <translation>стрелка %1</translation>
    </message>
    <message>
        <source>wet</source>
        <extracomment>Wet and dry are said of a larva.</extracomment>
        <translation>мокрая</translation>
    </message>
    <message>
        <source>dry</source>
        <translation>сухая</translation>
    </message>
    <message>
        <source>honey</source>
        <extracomment>Said of a cell of any kind.</extracomment>
        <translation>мёд</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>Row %1, empty columns: %2.</source>
        <extracomment>%2 is a list of numbers.</extracomment>
        <translation>Ряд %1, пустые столбцы: %2.</translation>
    </message>
    <message>
        <source>marked with a cross</source>
        <translation>отмечено крестиком</translation>
    </message>
    <message>
        <source>marked with a ring</source>
        <translation>отмечено кружком</translation>
    </message>
    <message>
        <source>In hand: %1.</source>
        <translation>В руке: %1.</translation>
    </message>
    <message numerus="yes">
        <source>A drop here fills %n cell(s)</source>
        <translation>
            <numerusform>Отсюда пчела заполнит %n ячейку</numerusform>
            <numerusform>Отсюда пчела заполнит %n ячейки</numerusform>
            <numerusform>Отсюда пчела заполнит %n ячеек</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 past a chute or a flower</source>
        <extracomment>%1 is a number of cells.</extracomment>
        <translation>%1 за желобком или цветком</translation>
    </message>
    <message>
        <source>this one</source>
        <extracomment>The first in a list of the cells that a drop would fill.</extracomment>
        <translation>эту</translation>
    </message>
    <message>
        <source>Bee %1 landed: %2.</source>
        <extracomment>%2 is a row and a column.</extracomment>
        <translation>Пчела %1 села: %2.</translation>
    </message>
    <message>
        <source>Cells left to fill: %1. Bees left: %2.</source>
        <translation>Осталось заполнить ячеек: %1. Осталось пчёл: %2.</translation>
    </message>
    <message>
        <source>The ringed cell: %1.</source>
        <translation>Обведённая ячейка: %1.</translation>
    </message>
    <message>
        <source>Red dots: %1.</source>
        <translation>Красные точки: %1.</translation>
    </message>
    <message>
        <source>Not placed: %1.</source>
        <translation>Не посажена: %1.</translation>
    </message>
    <message>
        <source>Bees placed: %1 of %2</source>
        <translation>Посажено пчёл: %1 из %2</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Серия</translation>
    </message>
    <message>
        <source>A dead end: the crossed cells stay dry</source>
        <translation>Тупик: зачёркнутые ячейки останутся пустыми</translation>
    </message>
    <message>
        <source>The queen&apos;s honey jar is empty, and winter will not wait.</source>
        <translation>У королевы пчёл кончился мёд, а зима ждать не станет.</translation>
    </message>
    <message>
        <source>So the bees set out. The first stop is the meadow.</source>
        <translation>И пчёлы отправились в путь. Первая остановка — луг.</translation>
    </message>
    <message>
        <source>The first honey is in the jar. And now the orchard is in bloom!</source>
        <translation>Первый мёд уже в банке. А тут и сад зацвёл!</translation>
    </message>
    <message>
        <source>Beyond the orchard grow flowers as big as the sun.</source>
        <translation>За садом растут цветы величиной с солнце.</translation>
    </message>
    <message>
        <source>The jar is over half full. Evening falls on the vineyard.</source>
        <translation>Банка заполнена больше чем наполовину. На виноградник опускается вечер.</translation>
    </message>
    <message>
        <source>The last drops are the sweetest: they wait high on the mountain.</source>
        <translation>Последние капли — самые сладкие. За ними придётся лететь в горы.</translation>
    </message>
    <message>
        <source>Snow! The bees cap their cells to keep the cold out.</source>
        <translation>Снег! Пчёлы запечатывают ячейки, чтобы сберечь тепло.</translation>
    </message>
    <message>
        <source>The snow melts, and the honey finds new ways to run.</source>
        <translation>Снег тает, и мёд находит новые пути.</translation>
    </message>
    <message>
        <source>This summer the flowers bloom even in the comb.</source>
        <translation>Этим летом цветы распускаются даже в сотах.</translation>
    </message>
    <message>
        <source>The honey fair is near. Time to show all that the year has taught!</source>
        <translation>Скоро медовая ярмарка. Пора показать, чему мы научились за год!</translation>
    </message>
    <message>
        <source>There are babies in the hive! Keep the honey off them.</source>
        <translation>В улье малыши! Не залейте их мёдом.</translation>
    </message>
    <message>
        <source>Paint cells and add bees, and the solutions are counted as you go. A good level has just one. The arrows and Space paint too, and the keys 1 to 7 add bees. Solve your level, and it can go on the family’s shelf.</source>
        <translation>Рисуйте ячейки и добавляйте пчёл: решения подсчитываются сразу. У хорошего уровня решение одно. Рисовать можно также стрелками и пробелом, а клавиши от 1 до 7 добавляют пчёл. Решите свой уровень — и его можно будет поставить на семейную полку.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Space</source>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Ввод</translation>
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
        <translation>Меню</translation>
    </message>
    <message>
        <source>Num %1</source>
        <extracomment>A key of the numeric keypad, such as Num 8. Keep it short.</extracomment>
        <translation>Цифр. %1</translation>
    </message>
</context>
<context>
    <name>Letters</name>
    <message>
        <source>Erase (X)</source>
        <translation>Стереть (X)</translation>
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
        <translation>Не удаётся прочитать файл.</translation>
    </message>
    <message>
        <source>This file does not hold exported progress.</source>
        <translation>В этом файле нет экспортированного прогресса.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short. Copy it or export it again.</source>
        <translation>Файл повреждён или обрезан. Скопируйте или экспортируйте его ещё раз.</translation>
    </message>
    <message>
        <source>A newer Petka made this file. Update Petka to import it.</source>
        <translation>Файл создан в более новой «Пятёрке». Обновите программу, чтобы импортировать его.</translation>
    </message>
    <message>
        <source>That is too much for one file. The limit is %1 MB.</source>
        <translation>Это слишком много для одного файла. Предел — %1 МБ.</translation>
    </message>
    <message>
        <source>Petka needs that file itself. Choose another name.</source>
        <translation>Этот файл нужен самой «Пятёрке». Выберите другое имя.</translation>
    </message>
    <message>
        <source>Everything else has been imported.</source>
        <translation>Всё остальное импортировано.</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Ничего не импортировано</translation>
    </message>
    <message>
        <source>Import Progress</source>
        <translation>Импорт прогресса</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импортировать</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Не переносится</translation>
    </message>
    <message>
        <source>Already plays here</source>
        <translation>Уже играет здесь</translation>
    </message>
    <message>
        <source>New here</source>
        <translation>Новый игрок</translation>
    </message>
    <message numerus="yes">
        <source>Petka holds eight players. Press %n face(s) to leave out.</source>
        <translation>
            <numerusform>В «Пятёрке» восемь мест. Нажмите на %n игрока, которого не нужно переносить.</numerusform>
            <numerusform>В «Пятёрке» восемь мест. Нажмите на %n игроков, которых не нужно переносить.</numerusform>
            <numerusform>В «Пятёрке» восемь мест. Нажмите на %n игроков, которых не нужно переносить.</numerusform>
        </translation>
    </message>
    <message>
        <source>The better marks and all records are kept. Nothing here is lost.</source>
        <translation>Останутся лучшие оценки и все рекорды. Ничего не пропадёт.</translation>
    </message>
    <message>
        <source>Progress imported</source>
        <translation>Прогресс импортирован</translation>
    </message>
    <message>
        <source>It has been added to what was here.</source>
        <translation>Он добавлен к тому, что здесь уже было.</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Ничего нового</translation>
    </message>
    <message>
        <source>Everything in this file is already here.</source>
        <translation>Всё из этого файла здесь уже есть.</translation>
    </message>
    <message>
        <source>Export Progress</source>
        <translation>Экспорт прогресса</translation>
    </message>
    <message>
        <source>Progress exported</source>
        <translation>Прогресс экспортирован</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Ничего не экспортировано</translation>
    </message>
    <message>
        <source>Choose one player, or the whole family.</source>
        <translation>Выберите одного игрока или всю семью.</translation>
    </message>
    <message>
        <source>The Whole Family…</source>
        <translation>Вся семья…</translation>
    </message>
    <message>
        <source>Some unfinished games or replays are missing</source>
        <translation>Перенесены не все неоконченные игры и повторы</translation>
    </message>
    <message>
        <source>The file “%1” is in the folder “%2”. Take it to the other computer, and import it there.</source>
        <translation>Файл «%1» лежит в папке «%2». Перенесите его на другой компьютер и импортируйте там.</translation>
    </message>
</context>
<context>
    <name>Mutations</name>
    <message>
        <source>Lure</source>
        <translation>Приманка</translation>
    </message>
    <message>
        <source>Small food swims to your light</source>
        <translation>Мелкая еда плывёт на ваш огонёк</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Панцирь</translation>
    </message>
    <message>
        <source>It takes one bite for you, and grows back</source>
        <translation>Спасает от укуса, а потом отрастает</translation>
    </message>
    <message>
        <source>Ink sac</source>
        <translation>Чернила</translation>
    </message>
    <message>
        <source>A dash leaves a cloud that blinds and slows</source>
        <translation>Рывок оставляет облако: оно слепит и замедляет</translation>
    </message>
    <message>
        <source>Little ones</source>
        <translation>Мальки</translation>
    </message>
    <message>
        <source>Two young circle you, and eat for you</source>
        <translation>Два малька кружат рядом и едят за вас</translation>
    </message>
    <message>
        <source>Iron stomach</source>
        <translation>Железный желудок</translation>
    </message>
    <message>
        <source>Poisonous creatures are your richest food</source>
        <translation>Ядовитые существа — ваша самая сытная еда</translation>
    </message>
    <message>
        <source>Great fins</source>
        <translation>Большие плавники</translation>
    </message>
    <message>
        <source>You swim faster, and turn on the spot</source>
        <translation>Вы плаваете быстрее и круто поворачиваете</translation>
    </message>
    <message>
        <source>Jets</source>
        <translation>Турбо</translation>
    </message>
    <message>
        <source>A dash no longer makes you smaller</source>
        <translation>Рывок больше не уменьшает вас</translation>
    </message>
    <message>
        <source>Wide jaws</source>
        <translation>Широкая пасть</translation>
    </message>
    <message>
        <source>You eat creatures a little larger than you</source>
        <translation>Вы едите и тех, кто чуть крупнее вас</translation>
    </message>
    <message>
        <source>Horn</source>
        <translation>Рог</translation>
    </message>
    <message>
        <source>Dash into a hunter to knock it out</source>
        <translation>Врежьтесь рывком в охотника, чтобы оглушить его</translation>
    </message>
    <message>
        <source>Sticky tongue</source>
        <translation>Липкий язык</translation>
    </message>
    <message>
        <source>It snatches small food from afar</source>
        <translation>Хватает мелкую еду издалека</translation>
    </message>
    <message>
        <source>Electric organ</source>
        <translation>Электроразряд</translation>
    </message>
    <message>
        <source>It stuns a hunter that comes close, and then recharges</source>
        <translation>Оглушает подплывшего охотника и заряжается снова</translation>
    </message>
    <message>
        <source>Camouflage</source>
        <translation>Маскировка</translation>
    </message>
    <message>
        <source>Swim slowly, and only a giant sees you</source>
        <translation>Плывите медленно, и вас увидит только великан</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Листок</translation>
    </message>
    <message>
        <source>You grow a little even without food</source>
        <translation>Вы понемногу растёте даже без еды</translation>
    </message>
    <message>
        <source>Second heart</source>
        <translation>Второе сердце</translation>
    </message>
    <message>
        <source>One more life</source>
        <translation>Ещё одна жизнь</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Водоворот</translation>
    </message>
    <message>
        <source>Eat quickly, and nearby food is sucked in</source>
        <translation>Ешьте быстро, и еду вокруг начнёт затягивать</translation>
    </message>
    <message>
        <source>Eyes on stalks</source>
        <translation>Глаза на стебельках</translation>
    </message>
    <message>
        <source>You see further in every direction</source>
        <translation>Вы видите дальше во все стороны</translation>
    </message>
    <message>
        <source>Cheek pouches</source>
        <translation>Защёчные мешки</translation>
    </message>
    <message>
        <source>A frenzy lasts longer, and makes you grow faster</source>
        <translation>Пир горой длится дольше и ускоряет рост</translation>
    </message>
    <message>
        <source>Fangs</source>
        <translation>Клыки</translation>
    </message>
    <message>
        <source>They crack snails, and bite deeper into giants</source>
        <translation>Раскусывают улиток и сильнее ранят великанов</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Слизь</translation>
    </message>
    <message>
        <source>Mud, currents and a giant&apos;s pull hardly move you</source>
        <translation>Ил, течения и притяжение великана почти не мешают</translation>
    </message>
    <message>
        <source>Veil</source>
        <translation>Вуаль</translation>
    </message>
    <message>
        <source>Now and then a dash carries you through any danger</source>
        <translation>Время от времени рывок проносит вас сквозь любую опасность</translation>
    </message>
    <message>
        <source>Your ink shrinks hunters</source>
        <translation>Ваши чернила уменьшают охотников</translation>
    </message>
    <message>
        <source>Your horn knocks a piece off</source>
        <translation>Ваш рог отбивает кусок</translation>
    </message>
    <message>
        <source>Your lure reaches three times as far while you hide</source>
        <translation>В засаде приманка действует втрое дальше</translation>
    </message>
    <message>
        <source>Two more young</source>
        <translation>Ещё два малька</translation>
    </message>
    <message>
        <source>Your tongue takes large food too</source>
        <translation>Язык хватает и крупную еду</translation>
    </message>
    <message>
        <source>Every dash stuns</source>
        <translation>Каждый рывок оглушает</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>The last good copy of your progress was loaded.</source>
        <translation>Загружена последняя исправная копия вашего прогресса.</translation>
    </message>
    <message>
        <source>Everything that could be read was loaded.</source>
        <translation>Загружено всё, что удалось прочитать.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <translation>Повреждённый файл сохранён как %1.</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not UTF-8 text.</source>
        <translation>Строка %1 в файле %2 — не текст в UTF-8.</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not a setting.</source>
        <translation>Строка %1 в файле %2 — не настройка.</translation>
    </message>
    <message>
        <source>Line %1 of %2 has an unclosed quote, or ends in a backslash.</source>
        <translation>В строке %1 файла %2 не закрыта кавычка или в конце стоит обратная косая черта.</translation>
    </message>
    <message>
        <source>Line %1 of %2 gives a setting a second value.</source>
        <translation>Строка %1 в файле %2 задаёт настройке второе значение.</translation>
    </message>
    <message>
        <source>The end of %1 is missing.</source>
        <translation>Файл %1 обрывается.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB, which is the limit.</source>
        <translation>Файл %1 больше допустимых %2 МБ.</translation>
    </message>
    <message>
        <source>None of it could be loaded. Games &gt; Restore lists earlier copies.</source>
        <translation>Из него не удалось загрузить ничего. Прежние копии — в меню «Игры &gt; Восстановить».</translation>
    </message>
    <message>
        <source>Petka cannot save, because the disk is full.</source>
        <translation>Не удаётся сохранить: на диске нет места.</translation>
    </message>
    <message>
        <source>Petka cannot save, because %1 is read-only.</source>
        <translation>Не удаётся сохранить: запись в %1 запрещена.</translation>
    </message>
    <message>
        <source>Petka cannot save, because the system refuses to write to %1. A quota or a limit on file sizes may be the cause.</source>
        <translation>Не удаётся сохранить: система отказывает в записи в %1. Возможно, исчерпана квота или ограничен размер файлов.</translation>
    </message>
    <message>
        <source>Petka cannot save, because another copy of Petka has locked %1.</source>
        <translation>Не удаётся сохранить: папку %1 заняло другое окно «Пятёрки».</translation>
    </message>
    <message>
        <source>Petka cannot save, because %1 cannot be read.</source>
        <translation>Не удаётся сохранить: файл %1 не читается.</translation>
    </message>
    <message>
        <source>Petka cannot save, because %1 would be larger than %2 MB, which is the limit.</source>
        <translation>Не удаётся сохранить: файл %1 стал бы больше допустимых %2 МБ.</translation>
    </message>
    <message>
        <source>What was saved before is safe. You can play on, and Petka will keep trying.</source>
        <translation>Всё, что сохранено раньше, цело. Можно играть дальше: «Пятёрка» будет пробовать снова.</translation>
    </message>
    <message>
        <source>Petka can save again, and everything is saved.</source>
        <translation>Сохранение снова работает. Всё сохранено.</translation>
    </message>
    <message>
        <source>The file with your progress was missing, so Petka has started afresh. Games &gt; Restore brings the progress back.</source>
        <translation>Файл с вашим прогрессом пропал, и «Пятёрка» начала с чистого листа. Вернуть прогресс можно в меню «Игры &gt; Восстановить».</translation>
    </message>
    <message>
        <source>The player “%1” was removed in another window of Petka. Games &gt; Restore brings the player back, with the latest round.</source>
        <translation>Игрока «%1» удалили в другом окне «Пятёрки». Вернуть игрока вместе с последней игрой можно в меню «Игры &gt; Восстановить».</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Выйти без сохранения?</translation>
    </message>
    <message>
        <source>If you quit now, the latest progress will be lost.</source>
        <translation>Если выйти сейчас, последние результаты пропадут.</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Всё равно выйти</translation>
    </message>
    <message>
        <source>The file %1 is missing.</source>
        <translation>Файл %1 пропал.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Who is playing?</source>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Игрок %1</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>Портрет %1</translation>
    </message>
    <message>
        <source>A New Player</source>
        <translation>Новый игрок</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Имя:</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Введите имя.</translation>
    </message>
    <message>
        <source>Another player has this name.</source>
        <translation>Игрок с таким именем уже есть.</translation>
    </message>
    <message>
        <source>Remove this player?</source>
        <translation>Удалить этого игрока?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Add a Player…</source>
        <translation>Добавить игрока…</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>The player&apos;s marks, own levels, unfinished games and settings will be erased. The records stay in the record book. For 30 days, Restore can bring the player back.</source>
        <translation>Оценки, собственные уровни, неоконченные игры и настройки этого игрока будут стёрты. Рекорды останутся в зачётке. В течение 30 дней игрока можно восстановить.</translation>
    </message>
    <message>
        <source>Stages passed</source>
        <translation>Пройдено уровней</translation>
    </message>
    <message>
        <source>There are eight players already, which is the limit.</source>
        <translation>Игроков уже восемь, больше нельзя.</translation>
    </message>
    <message>
        <source>Change a Player</source>
        <translation>Изменить игрока</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>Player 2: %1</source>
        <translation>Игрок 2: %1</translation>
    </message>
    <message>
        <source>%1: a second player joins</source>
        <translation>%1: второй игрок</translation>
    </message>
    <message>
        <source>If a second player joins:</source>
        <translation>Если вступит второй игрок:</translation>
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
        <translation>Нажмите кнопку, а затем новую клавишу. Клавиши не зависят от раскладки.</translation>
    </message>
    <message>
        <source>That key cannot be used in a game.</source>
        <translation>Эту клавишу нельзя использовать в игре.</translation>
    </message>
    <message>
        <source>%1 is no longer the key for “%2”.</source>
        <translation>Клавиша %1 была занята действием «%2» и теперь переназначена.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Общие</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Language:</source>
        <translation>Язык:</translation>
    </message>
    <message>
        <source>Volume:</source>
        <translation>Громкость:</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Без звука</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Меньше анимации</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Геймпад</translation>
    </message>
    <message>
        <source>Music:</source>
        <translation>Музыка:</translation>
    </message>
    <message>
        <source>Gamepads rumble at a hit</source>
        <translation>Вибрация геймпада при ударе</translation>
    </message>
    <message>
        <source>Restore Keys</source>
        <translation>Вернуть стандартные</translation>
    </message>
    <message>
        <source>Only for you</source>
        <translation>Только для вас</translation>
    </message>
    <message>
        <source>The whole family</source>
        <translation>Вся семья</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Одинаково для всех</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Управление</translation>
    </message>
    <message>
        <source>Text size:</source>
        <translation>Размер текста:</translation>
    </message>
    <message>
        <source>Screen shake:</source>
        <translation>Тряска экрана:</translation>
    </message>
    <message>
        <source>Mono sound</source>
        <translation>Монозвук</translation>
    </message>
    <message>
        <source>Stick sensitivity:</source>
        <translation>Чувствительность стиков:</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>No records yet. Play a round!</source>
        <translation>Рекордов пока нет. Сыграйте партию!</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Оценки</translation>
    </message>
    <message>
        <source>Previous player</source>
        <translation>Предыдущий игрок</translation>
    </message>
    <message>
        <source>Next player</source>
        <translation>Следующий игрок</translation>
    </message>
    <message>
        <source>Record Book</source>
        <translation>Зачётка</translation>
    </message>
    <message>
        <source>Clear This Table…</source>
        <translation>Очистить таблицу…</translation>
    </message>
    <message>
        <source>Clear this table?</source>
        <translation>Очистить таблицу?</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Best results</source>
        <translation>Лучшие результаты</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Rounds played</source>
        <translation>Сыграно партий</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Побед</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Время в игре</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 ч %2 мин</translation>
    </message>
    <message>
        <source>The records of all players in “%1”, mode “%2”, will be erased. For 30 days, Restore can bring them back.</source>
        <translation>Рекорды всех игроков в игре «%1», режим «%2», будут стёрты. В течение 30 дней их можно восстановить.</translation>
    </message>
    <message>
        <source>%1, under the old rules</source>
        <extracomment>%1 is the name of a mode, such as &quot;Marathon&quot;.</extracomment>
        <translation>%1, по старым правилам</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Предыдущая страница</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Следующая страница</translation>
    </message>
    <message>
        <source>Our family</source>
        <translation>Наша семья</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Архив</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Семья</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Пятёрки</translation>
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
        <translation>%1 теперь впереди вас!</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Повторы</translation>
    </message>
    <message>
        <source>This is a daily challenge that you can still play. If you see it first, your own try is only practice.</source>
        <translation>Это испытание дня вы ещё можете пройти. Если сначала посмотреть его, ваша попытка станет тренировкой.</translation>
    </message>
    <message>
        <source>It shows the solution. That counts as a hint, and the puzzle then sets no time for you.</source>
        <translation>В нём видно решение. Это считается подсказкой, и ваше время в этой задаче не будет записано.</translation>
    </message>
    <message>
        <source>Watch this replay?</source>
        <translation>Посмотреть этот повтор?</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>A button that shows the replay of a round.</extracomment>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>The replay cannot be played</source>
        <translation>Не удаётся показать повтор</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Последняя игра</translation>
    </message>
    <message>
        <source>Pinned</source>
        <extracomment>Said of a replay that the player keeps for good.</extracomment>
        <translation>Закреплён</translation>
    </message>
    <message>
        <source>Best result</source>
        <translation>Лучший результат</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Открыть файл…</translation>
    </message>
    <message>
        <source>Open a replay</source>
        <translation>Открыть повтор</translation>
    </message>
    <message>
        <source>No replays yet. Your last round and your best ones will be kept here.</source>
        <translation>Повторов пока нет. Здесь будут храниться ваши лучшие игры и самая последняя.</translation>
    </message>
    <message>
        <source>Pin</source>
        <extracomment>A button that keeps a replay for good.</extracomment>
        <translation>Закрепить</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Beat It</source>
        <extracomment>A button that starts the same round, as a race against its replay.</extracomment>
        <translation>Обогнать</translation>
    </message>
    <message>
        <source>The rules have changed since this was played, so the picture may jump. The result is the true one.</source>
        <translation>После этой игры правила изменились, поэтому картинка может скакать. Результат настоящий.</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>Предыдущий кадр</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Пуск или пауза</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Следующий кадр</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Медленнее</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Быстрее</translation>
    </message>
    <message>
        <source>The replay could not be saved. The disk may be full.</source>
        <translation>Не удалось сохранить повтор. Возможно, диск заполнен.</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Сохранить повтор</translation>
    </message>
    <message>
        <source>Time line</source>
        <translation>Шкала времени</translation>
    </message>
    <message>
        <source>Not beaten yet. %1: %2</source>
        <translation>Обогнать пока не вышло. %1: %2</translation>
    </message>
    <message>
        <source>The file is gone, or cannot be read.</source>
        <translation>Файла больше нет, или его не удаётся прочитать.</translation>
    </message>
    <message>
        <source>This file is not a replay.</source>
        <translation>Этот файл — не повтор.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB, which is the limit.</source>
        <translation>Файл больше допустимых %1 МБ.</translation>
    </message>
    <message>
        <source>It was recorded by a newer version of Petka.</source>
        <translation>Он записан более новой версией «Пятёрки».</translation>
    </message>
    <message>
        <source>It holds a round that does not fit the rules.</source>
        <translation>Игра в нём не соответствует правилам.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short.</source>
        <translation>Файл повреждён или обрезан.</translation>
    </message>
    <message>
        <source>You did it! The run to beat: %1, %2</source>
        <extracomment>%1 is a player&apos;s name, of either gender, and %2 their result.</extracomment>
        <translation>Получилось! Вы обогнали соперника: %1, %2</translation>
    </message>
    <message>
        <source>The run to beat: %1, %2</source>
        <extracomment>%1 is a player&apos;s name, of either gender, and %2 their result.</extracomment>
        <translation>Кого обгоняем: %1, %2</translation>
    </message>
</context>
<context>
    <name>Restore</name>
    <message>
        <source>Restore…</source>
        <translation>Восстановить…</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Вчера</translation>
    </message>
    <message>
        <source>Before the day&apos;s play</source>
        <translation>В начале дня</translation>
    </message>
    <message>
        <source>Before a player was removed</source>
        <translation>Перед удалением игрока</translation>
    </message>
    <message>
        <source>Before a level was removed</source>
        <translation>Перед удалением уровня</translation>
    </message>
    <message>
        <source>Before records were cleared</source>
        <translation>Перед очисткой рекордов</translation>
    </message>
    <message>
        <source>Before marks were erased</source>
        <translation>Перед сбросом оценок</translation>
    </message>
    <message>
        <source>Before Petka was upgraded</source>
        <translation>Перед обновлением «Пятёрки»</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>Перед восстановлением</translation>
    </message>
    <message>
        <source>Before Petka started afresh</source>
        <translation>Перед началом с чистого листа</translation>
    </message>
    <message>
        <source>Restore from a Copy</source>
        <translation>Восстановление из копии</translation>
    </message>
    <message>
        <source>Choose a copy, and then the player to bring back.</source>
        <translation>Выберите копию, а затем игрока, которого нужно вернуть.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Копии</translation>
    </message>
    <message>
        <source>Restore Everyone…</source>
        <translation>Восстановить всех…</translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s) passed</source>
        <translation>
            <numerusform>пройден %n уровень</numerusform>
            <numerusform>пройдено %n уровня</numerusform>
            <numerusform>пройдено %n уровней</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no room</source>
        <translation>Нет места</translation>
    </message>
    <message>
        <source>Petka holds eight players at most. Remove one first.</source>
        <translation>В «Пятёрке» может быть не больше восьми игроков. Сначала удалите кого-нибудь.</translation>
    </message>
    <message>
        <source>Restore everyone?</source>
        <translation>Восстановить всех?</translation>
    </message>
    <message>
        <source>The progress in this copy will come back:</source>
        <translation>Вернётся прогресс из этой копии:</translation>
    </message>
    <message>
        <source>It takes the place of the present progress, of which Petka keeps a copy too.</source>
        <translation>Он заменит нынешний, копию которого «Пятёрка» тоже сохранит.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>There are no copies yet. Petka makes one on each day of play, and before anything is erased.</source>
        <translation>Копий пока нет. «Пятёрка» делает копию каждый день, когда вы играете, и перед каждым удалением.</translation>
    </message>
    <message>
        <source>Bring your progress back?</source>
        <translation>Вернуть ваш прогресс?</translation>
    </message>
    <message>
        <source>The file with your progress was missing, so Petka has started afresh. It has kept copies of the earlier progress.</source>
        <translation>Файл с вашим прогрессом пропал, и «Пятёрка» начала с чистого листа. Копии прежнего прогресса сохранились.</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>That copy is gone</source>
        <translation>Этой копии больше нет</translation>
    </message>
    <message>
        <source>It was too old to keep. Nothing has changed; choose another copy.</source>
        <translation>Срок её хранения истёк. Ничего не изменилось; выберите другую копию.</translation>
    </message>
    <message>
        <source>Before an import</source>
        <translation>Перед импортом</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Ничего не восстановлено</translation>
    </message>
    <message>
        <source>The unfinished games could not be copied. The disk may be full or read-only.</source>
        <translation>Не удалось скопировать неоконченные игры. Возможно, диск заполнен или доступен только для чтения.</translation>
    </message>
</context>
<context>
    <name>Round</name>
    <message>
        <source>Abandon the game you started?</source>
        <translation>Бросить начатую игру?</translation>
    </message>
    <message>
        <source>It counts as a loss, and cannot be continued afterwards.</source>
        <translation>Она будет засчитана как проигранная, и продолжить её не получится.</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Бросить</translation>
    </message>
    <message>
        <source>A saved game is larger than 1 MB, which is the limit.</source>
        <translation>Размер сохранённой игры превышает предел в 1 МБ.</translation>
    </message>
    <message>
        <source>A saved game is from a newer version of Petka.</source>
        <translation>Игра сохранена более новой версией «Пятёрки».</translation>
    </message>
    <message>
        <source>A saved game does not fit the rules.</source>
        <translation>Сохранённая игра не соответствует правилам.</translation>
    </message>
    <message>
        <source>A saved game is damaged.</source>
        <translation>Сохранённая игра повреждена.</translation>
    </message>
    <message>
        <source>Continue where you left off?</source>
        <translation>Продолжить с того же места?</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>That game is open in another Petka window, or has ended there.</source>
        <translation>Эта игра открыта в другом окне «Пятёрки» или уже закончилась там.</translation>
    </message>
    <message>
        <source>It cannot be continued, and is kept as %1. The rest of your progress is safe.</source>
        <translation>Продолжить её нельзя; файл сохранён как %1. Остальной прогресс не пострадал.</translation>
    </message>
    <message>
        <source>&amp;Round</source>
        <translation>&amp;Партия</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Новая игра</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Продолжить</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>&amp;Unfinished Games…</source>
        <translation>Н&amp;еоконченные игры…</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Игра окончена</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>All Games</source>
        <translation>Все игры</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Новый рекорд!</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Starting a new game ends the one that you are playing.</source>
        <translation>Если начать новую игру, текущая закончится.</translation>
    </message>
    <message>
        <source>Start Game</source>
        <translation>Начать игру</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>A new game in this mode replaces your unfinished one, which then counts as a loss.</source>
        <translation>Новая игра в этом режиме заменит неоконченную, и та будет засчитана как проигранная.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>&amp;Main Menu</source>
        <translation>&amp;Главное меню</translation>
    </message>
    <message>
        <source>Main Menu</source>
        <translation>Главное меню</translation>
    </message>
    <message>
        <source>The Original Game</source>
        <translation>Оригинальная игра</translation>
    </message>
    <message>
        <source>Your best so far!</source>
        <translation>Личный рекорд!</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n неоконченная игра</numerusform>
            <numerusform>%n неоконченные игры</numerusform>
            <numerusform>%n неоконченных игр</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button. It starts a round once the player has read the goals.</extracomment>
        <translation>Начать</translation>
    </message>
    <message>
        <source>The record includes %1 in which you could see the field while the game stood still.</source>
        <extracomment>%1 is a time, such as &quot;1.6 s&quot;.</extracomment>
        <translation>В рекорд входит и время, когда поле было видно, а игра стояла: %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>For one or two players</source>
        <translation>Для одного или двух игроков</translation>
    </message>
    <message>
        <source>For two players</source>
        <translation>Для двух игроков</translation>
    </message>
    <message>
        <source>The Original</source>
        <translation>Оригинал</translation>
    </message>
    <message>
        <source>Alone</source>
        <extracomment>Headings over the modes for one player and for two. They have to suit a girl or a boy.</extracomment>
        <translation>В одиночку</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Вместе</translation>
    </message>
    <message>
        <source>%1 takes the game!</source>
        <translation>%1 выигрывает партию!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Ничья!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Побеждает %1!</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Партии</translation>
    </message>
</context>
<context>
    <name>ScreenSaver</name>
    <message>
        <source>A game is being played with a gamepad</source>
        <translation>Идёт игра с геймпадом</translation>
    </message>
</context>
<context>
    <name>StageNames</name>
    <message>
        <source>The %1’s Riddle</source>
        <extracomment>The first part of a stage&apos;s name. %1 is one of the animals &quot;Hedgehog&quot; to &quot;Tortoise&quot;, in the form that these phrases need.</extracomment>
        <translation>Загадка %1</translation>
    </message>
    <message>
        <source>The %1’s Party</source>
        <translation>Праздник %1</translation>
    </message>
    <message>
        <source>The %1’s Secret</source>
        <translation>Тайна %1</translation>
    </message>
    <message>
        <source>The %1’s Journey</source>
        <translation>Путешествие %1</translation>
    </message>
    <message>
        <source>The %1’s Trap</source>
        <translation>Ловушка %1</translation>
    </message>
    <message>
        <source>The %1’s Dream</source>
        <translation>Сон %1</translation>
    </message>
    <message>
        <source>The %1’s Treasure</source>
        <translation>Сокровище %1</translation>
    </message>
    <message>
        <source>The %1’s Great Day</source>
        <translation>Лучший день %1</translation>
    </message>
    <message>
        <source>The %1’s Playground</source>
        <translation>Полянка %1</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>ежа</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>лисы</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>медведя</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>совы</translation>
    </message>
    <message>
        <source>Lynx</source>
        <translation>рыси</translation>
    </message>
    <message>
        <source>Hare</source>
        <translation>зайца</translation>
    </message>
    <message>
        <source>Stork</source>
        <translation>аиста</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>дракона</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>белки</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>черепахи</translation>
    </message>
</context>
<context>
    <name>Stages</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Average mark: %1</source>
        <translation>Средний балл: %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Finish within %1</source>
        <translation>Уложитесь в %1</translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s)</source>
        <translation>
            <numerusform>Наберите %n очко</numerusform>
            <numerusform>Наберите %n очка</numerusform>
            <numerusform>Наберите %n очков</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed!</source>
        <translation>Сдано!</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>В этот раз не вышло</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>You have reached the end!</source>
        <translation>Вы дошли до конца!</translation>
    </message>
    <message>
        <source>Passed: %1</source>
        <translation>Пройдено: %1</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Выполнено</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Не выполнено</translation>
    </message>
    <message>
        <source>Previous chapter</source>
        <translation>Предыдущая глава</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Следующая глава</translation>
    </message>
    <message>
        <source>Mark: %1</source>
        <translation>Оценка: %1</translation>
    </message>
    <message>
        <source>Locked. Pass the stages before it, and the last one of each chapter.</source>
        <translation>Уровень закрыт. Пройдите предыдущие уровни и последний уровень каждой главы.</translation>
    </message>
    <message>
        <source>Not passed yet</source>
        <translation>Ещё не пройден</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Закрыт</translation>
    </message>
    <message>
        <source>No lives left!</source>
        <translation>Жизни закончились!</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no game with stages. Choose from: %2</source>
        <translation>«%1» — не игра с уровнями. Выберите из списка: %2</translation>
    </message>
    <message>
        <source>The stage cannot be opened</source>
        <translation>Не удаётся открыть уровень</translation>
    </message>
    <message>
        <source>a second stage starts here. Put each stage in a file of its own</source>
        <translation>здесь начинается второй уровень. Сохраните каждый уровень в отдельном файле</translation>
    </message>
    <message>
        <source>this stage is in format %1, which needs a newer Petka</source>
        <translation>этот уровень записан в формате %1, для него нужна более новая версия «Пятёрки»</translation>
    </message>
    <message>
        <source>some letters cannot be read. Save the file as plain text in UTF-8</source>
        <translation>некоторые буквы не читаются. Сохраните файл как обычный текст в UTF-8</translation>
    </message>
    <message>
        <source>the text is too long. A stage takes at most 100 KB</source>
        <translation>текст слишком длинный. Уровень может занимать не больше 100 КБ</translation>
    </message>
    <message>
        <source>a line &apos;---&apos; is missing. It goes between &apos;game:&apos; and the game&apos;s own lines</source>
        <translation>не хватает строки «---». Она ставится между «game:» и строками самой игры</translation>
    </message>
    <message>
        <source>write something after &apos;%1:&apos;</source>
        <translation>напишите что-нибудь после «%1:»</translation>
    </message>
    <message>
        <source>write nothing after &apos;%1:&apos;. The rows start on the next line</source>
        <translation>после «%1:» ничего писать не нужно. Карта начинается со следующей строки</translation>
    </message>
    <message>
        <source>a line &apos;%1:&apos; is missing</source>
        <translation>не хватает строки «%1:»</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be read. Write it like this: %2</source>
        <translation>не удаётся прочитать «%1». Напишите по образцу: %2</translation>
    </message>
    <message>
        <source>use up to 40 small Latin letters, digits and dashes, and start with a letter</source>
        <translation>используйте до 40 строчных латинских букв, цифр и дефисов и начните с буквы</translation>
    </message>
    <message>
        <source>this text is too long. Use at most %1 characters</source>
        <translation>этот текст слишком длинный. В нём может быть не больше %1 знаков</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has to be a whole number from %2 to %3</source>
        <translation>вместо «%1» нужно целое число от %2 до %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not known here. Choose from: %2</source>
        <translation>«%1» здесь не подходит. Выберите из списка: %2</translation>
    </message>
    <message>
        <source>this line needs a name, a colon and a value, like &apos;seconds: 60&apos;</source>
        <translation>в этой строке нужны название, двоеточие и значение, например «seconds: 60»</translation>
    </message>
    <message>
        <source>this list is too long. It can have at most 30 items</source>
        <translation>этот список слишком длинный. В нём может быть не больше 30 пунктов</translation>
    </message>
    <message>
        <source>&apos;%1:&apos; is misspelt, repeated or not needed here</source>
        <translation>«%1:» написано с ошибкой, повторяется или здесь не нужно</translation>
    </message>
    <message>
        <source>Home-made stage</source>
        <translation>Самодельный уровень</translation>
    </message>
    <message>
        <source>Pass the stage</source>
        <translation>Пройдите уровень</translation>
    </message>
    <message>
        <source>Author: %1</source>
        <translation>Автор: %1</translation>
    </message>
    <message>
        <source>this game does not count &apos;%1&apos;</source>
        <translation>эта игра не считает «%1»</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>the map is too big. It can be %1 wide and %2 high</source>
        <translation>карта слишком большая. Наибольшая ширина — %1, высота — %2</translation>
    </message>
    <message>
        <source>you can draw at most 40 enemies in one room</source>
        <translation>в одной комнате можно нарисовать не больше 40 врагов</translation>
    </message>
    <message>
        <source>the map can have at most 200 enemies, stations and items in all</source>
        <translation>на карте может быть в сумме не больше 200 врагов, станций и предметов</translation>
    </message>
    <message>
        <source>a wave can have at most 30 enemies</source>
        <translation>в одной волне может быть не больше 30 врагов</translation>
    </message>
    <message>
        <source>the map has no digit &apos;%1&apos;</source>
        <translation>на карте нет цифры «%1»</translation>
    </message>
    <message>
        <source>a stage can have at most 6 bosses</source>
        <translation>на уровне может быть не больше 6 боссов</translation>
    </message>
    <message>
        <source>a stage can have at most 12 waves</source>
        <translation>на уровне может быть не больше 12 волн</translation>
    </message>
    <message>
        <source>a wave can have at most 150 balloons and icicles</source>
        <translation>в одной волне может быть не больше 150 шариков и сосулек</translation>
    </message>
    <message>
        <source>at most 200 obstacles and fans can stand at once</source>
        <translation>одновременно может стоять не больше 200 препятствий и вентиляторов</translation>
    </message>
    <message>
        <source>with this boss, the number of waves has to be %1</source>
        <translation>с этим боссом число волн должно быть равно %1</translation>
    </message>
    <message>
        <source>every wave needs a balloon to pop</source>
        <translation>в каждой волне нужен шарик, который надо сбить</translation>
    </message>
    <message>
        <source>this row has to be as long as the first row</source>
        <translation>этот ряд должен быть такой же длины, как первый</translation>
    </message>
    <message>
        <source>the map is too small. It has to be at least %1 wide and %2 high</source>
        <translation>карта слишком маленькая. Наименьшая ширина — %1, высота — %2</translation>
    </message>
    <message>
        <source>the map can have at most 12 gravity wells &apos;G&apos;</source>
        <translation>на карте может быть не больше 12 источников притяжения «G»</translation>
    </message>
    <message>
        <source>portals &apos;O&apos; come in pairs, so the map can have 2, 4 or 6</source>
        <translation>порталы «O» ставятся парами, поэтому на карте их может быть 2, 4 или 6</translation>
    </message>
    <message>
        <source>the task cannot be to eat &apos;stinger&apos; or &apos;young&apos;</source>
        <translation>нельзя дать задание съесть «stinger» или «young»</translation>
    </message>
    <message>
        <source>this creature needs more free space, far from the start &apos;@&apos;</source>
        <translation>этому существу нужно больше свободного места вдали от старта «@»</translation>
    </message>
    <message>
        <source>this creature is there from the start, so leave out &apos;from&apos;</source>
        <translation>это существо есть с самого начала, поэтому уберите «from»</translation>
    </message>
    <message>
        <source>a stage can have at most 600 creatures</source>
        <translation>на уровне может быть не больше 600 существ</translation>
    </message>
    <message>
        <source>a stage can have at most 10 giants and rivals</source>
        <translation>на уровне может быть не больше 10 великанов и соперников</translation>
    </message>
    <message>
        <source>a stage needs at least 20 crumbs. Add a line like &apos;life: 40 crumb 5&apos;</source>
        <translation>на уровне нужно хотя бы 20 крошек. Добавьте строку вроде «life: 40 crumb 5»</translation>
    </message>
    <message>
        <source>the task &apos;guard&apos; needs just one &apos;young&apos;, and other tasks cannot have any</source>
        <translation>для задания «guard» нужен ровно один «young», а в других заданиях его быть не должно</translation>
    </message>
    <message>
        <source>the stage has too little of what the task asks for</source>
        <translation>на уровне слишком мало того, что требуется в задании</translation>
    </message>
    <message>
        <source>each offer is three different capital letters out of OTZSLJI, like &apos;SOL&apos;</source>
        <translation>каждый набор — это три разные заглавные буквы из OTZSLJI, например «SOL»</translation>
    </message>
    <message>
        <source>a puzzle can have at most 8 offers</source>
        <translation>в головоломке может быть не больше 8 наборов</translation>
    </message>
    <message>
        <source>Now it is your turn</source>
        <translation>Теперь ваша очередь</translation>
    </message>
    <message>
        <source>My Turn</source>
        <translation>Теперь я</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Покажи</translation>
    </message>
    <message>
        <source>A tough one! Watch the computer play it, or pick an aid.</source>
        <translation>Трудный уровень! Посмотрите, как играет компьютер, или включите помощь.</translation>
    </message>
    <message>
        <source>Mark: %1, with aids</source>
        <translation>Оценка: %1, с помощью</translation>
    </message>
    <message>
        <source>A tough one! An aid may help.</source>
        <translation>Непросто! Попробуйте включить помощь.</translation>
    </message>
    <message>
        <source>the twist &apos;%1&apos; does not work here</source>
        <translation>каверза «%1» здесь не работает</translation>
    </message>
    <message>
        <source>&apos;seats: 2&apos; goes only with a task for two players</source>
        <translation>«seats: 2» ставится только при задании для двоих</translation>
    </message>
    <message>
        <source>Your first 5 here!</source>
        <translation>Первая пятёрка здесь!</translation>
    </message>
    <message>
        <source>A new chapter is open!</source>
        <translation>Открыта новая глава!</translation>
    </message>
    <message>
        <source>Fives earned</source>
        <translation>Получено пятёрок</translation>
    </message>
    <message>
        <source>The chapter&apos;s story</source>
        <translation>История главы</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>To pass: %1</source>
        <extracomment>%1 is a count, a time, or a task such as &quot;score 300 points&quot;.</extracomment>
        <translation>Чтобы пройти: %1</translation>
    </message>
    <message>
        <source>the text is too long. A pack takes at most 1 MB, and a stage 100 KB</source>
        <translation>текст слишком длинный. Набор может занимать не больше 1 МБ, а уровень — 100 КБ</translation>
    </message>
    <message>
        <source>a pack can have at most 100 stages</source>
        <translation>в наборе может быть не больше 100 уровней</translation>
    </message>
    <message>
        <source>the symbol &apos;%1&apos; means nothing in this game</source>
        <translation>знак «%1» в этой игре ничего не значит</translation>
    </message>
    <message>
        <source>the map has no start &apos;@&apos;. Put one on it</source>
        <translation>на карте нет старта «@». Поставьте его</translation>
    </message>
    <message>
        <source>this goal needs an exit &apos;E&apos;. Put one on the map</source>
        <translation>для этой цели нужен выход «E». Поставьте его на карту</translation>
    </message>
    <message>
        <source>the map can have just one &apos;%1&apos;. Erase this one</source>
        <translation>на карте может быть только один знак «%1». Сотрите этот</translation>
    </message>
    <message>
        <source>the exit &apos;E&apos; cannot be reached from the start. Open a way to it</source>
        <translation>от старта не добраться до выхода «E». Откройте к нему путь</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Строка %1, столбец %2: %3</translation>
    </message>
    <message>
        <source>this goal has no exit &apos;E&apos;. Erase it, or choose another goal</source>
        <translation>для этой цели не нужен выход «E». Сотрите его или выберите другую цель</translation>
    </message>
    <message>
        <source>this goal needs an enemy. Put one on the map</source>
        <translation>для этой цели нужен враг. Поставьте его на карту</translation>
    </message>
    <message>
        <source>a stage can have a colleague &apos;F&apos; or an upload, but not both</source>
        <translation>на уровне может быть коллега «F» или загрузка, но не то и другое сразу</translation>
    </message>
    <message>
        <source>an upload &apos;G&apos; has to be in a room that locks and has enemies</source>
        <translation>загрузка «G» должна быть в комнате, которая запирается и в которой есть враги</translation>
    </message>
    <message>
        <source>the extra goal needs a secret &apos;$&apos;. Put one on the map</source>
        <translation>для дополнительной цели нужен тайник «$». Поставьте его на карту</translation>
    </message>
    <message>
        <source>this door is locked. Put a card &apos;K&apos; on the way to it</source>
        <translation>эта дверь заперта. Положите карточку «K» на пути к ней</translation>
    </message>
    <message>
        <source>this place cannot be reached from the start. Open a way to it</source>
        <translation>от старта сюда не добраться. Откройте путь</translation>
    </message>
    <message>
        <source>balloons and icicles belong in a wave, not in the terrain</source>
        <translation>шарики и сосульки рисуют в волне, а не среди общих препятствий</translation>
    </message>
    <message>
        <source>a trick shot can have only one wave. Remove the others</source>
        <translation>когда дротиков мало, волна может быть только одна. Уберите остальные</translation>
    </message>
    <message>
        <source>the ball does not fit at the start &apos;@&apos;. Make room round it</source>
        <translation>шар не помещается на старте «@». Освободите место вокруг</translation>
    </message>
    <message>
        <source>the stage has nothing of what the extra goal asks for</source>
        <translation>на уровне нет того, что нужно для дополнительной цели</translation>
    </message>
    <message>
        <source>this line of the level cannot be read</source>
        <translation>эту строку уровня не удаётся прочитать</translation>
    </message>
    <message>
        <source>this is an event of The Hive, which is played only in the cup</source>
        <translation>это конкурс из «Улья», в него играют только в кубке</translation>
    </message>
    <message>
        <source>this row is full. Leave an empty cell &apos;.&apos; in it</source>
        <translation>этот ряд заполнен. Оставьте в нём пустую клетку «.»</translation>
    </message>
    <message>
        <source>the time runs out before the goal can be met. Give more time</source>
        <translation>за это время цели не достичь. Добавьте времени</translation>
    </message>
    <message>
        <source>the pieces cannot empty the well. Leave four empty cells for each piece</source>
        <translation>этими фигурами поле не очистить. Оставьте по четыре пустые клетки на каждую фигуру</translation>
    </message>
    <message>
        <source>this goal needs more coins &apos;$&apos;. Put them in the well</source>
        <translation>для этой цели нужно больше монет «$». Положите их на поле</translation>
    </message>
    <message>
        <source>this goal needs marked blocks &apos;t&apos;. Put them in the well</source>
        <translation>для этой цели нужны отмеченные кубики «t». Положите их на поле</translation>
    </message>
</context>
<context>
    <name>Tetris</name>
    <message>
        <source>Player 1 picks</source>
        <translation>Игрок 1 выбирает</translation>
    </message>
    <message>
        <source>Choose the next piece with a key or a click. You can change your mind until the falling piece locks; with no pick, chance decides.</source>
        <translation>Выберите следующую фигуру клавишей или щелчком. Пока падающая фигура не легла, можно передумать. Если ничего не выбрать, фигура выпадет случайно.</translation>
    </message>
    <message>
        <source>Player 2 places</source>
        <translation>Игрок 2 ставит</translation>
    </message>
    <message>
        <source>Move and rotate the piece as it falls.</source>
        <translation>Двигайте и поворачивайте фигуру, пока она падает.</translation>
    </message>
    <message>
        <source>Clear rows</source>
        <translation>Собирайте ряды</translation>
    </message>
    <message>
        <source>One to four full rows give 10, 30, 50 or 80 points. Every 100 points the pieces fall faster. The game ends when a new piece does not fit.</source>
        <translation>За 1, 2, 3 или 4 полных ряда дают 10, 30, 50 или 80 очков. Через каждые 100 очков фигуры падают быстрее. Игра заканчивается, когда новой фигуре нет места.</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Вдвоём</translation>
    </message>
    <message>
        <source>One picks, the other places</source>
        <translation>Один выбирает, другой ставит</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Соло</translation>
    </message>
    <message>
        <source>Chance picks, you place</source>
        <translation>Фигуры случайные, ставите вы</translation>
    </message>
    <message>
        <source>Kind computer</source>
        <translation>Добрый компьютер</translation>
    </message>
    <message>
        <source>It picks the most useful piece, you place</source>
        <translation>Он даёт лучшую фигуру, ставите вы</translation>
    </message>
    <message>
        <source>Hostile computer</source>
        <translation>Злой компьютер</translation>
    </message>
    <message>
        <source>It picks the most awkward piece, you place</source>
        <translation>Он даёт худшую фигуру, ставите вы</translation>
    </message>
    <message>
        <source>You pick</source>
        <translation>Выбираете вы</translation>
    </message>
    <message>
        <source>Bury the computer using as few pieces as you can</source>
        <translation>Поскорее завалите компьютер фигурами</translation>
    </message>
    <message>
        <source>Tetris</source>
        <translation>Тетрис</translation>
    </message>
    <message>
        <source>One picks the pieces, the other places them.</source>
        <translation>Один выбирает фигуры, другой их ставит.</translation>
    </message>
    <message>
        <source>Based on a student&apos;s two-player Tetris for Java and SWT.</source>
        <translation>По мотивам студенческого тетриса для двоих на Java и SWT.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Повернуть</translation>
    </message>
    <message>
        <source>Rotate back</source>
        <translation>Повернуть назад</translation>
    </message>
    <message>
        <source>Fall faster</source>
        <translation>Ускорить</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Top piece</source>
        <translation>Верхняя фигура</translation>
    </message>
    <message>
        <source>Middle piece</source>
        <translation>Средняя фигура</translation>
    </message>
    <message>
        <source>Bottom piece</source>
        <translation>Нижняя фигура</translation>
    </message>
    <message>
        <source>Faster!</source>
        <translation>Быстрее!</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Случай</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>Placing pieces</source>
        <translation>Расстановка</translation>
    </message>
    <message>
        <source>Picking pieces</source>
        <translation>Выбор фигур</translation>
    </message>
    <message>
        <source>Final score: %1</source>
        <translation>Итоговый счёт: %1</translation>
    </message>
    <message>
        <source>Level: %1  Score: %2</source>
        <translation>Уровень: %1  Счёт: %2</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Рядов: %1</translation>
    </message>
    <message>
        <source>Pieces: %1</source>
        <translation>Фигур: %1</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Pieces placed</source>
        <translation>Поставлено фигур</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Статистика</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Сетка</translation>
    </message>
    <message>
        <source>Landing &amp;Shadow</source>
        <translation>&amp;Тень фигуры</translation>
    </message>
    <message>
        <source>Tetris for Two</source>
        <translation>Тетрис для двоих</translation>
    </message>
    <message>
        <source>Both play at once. Player 1 is offered three pieces and picks the one that comes next. Player 2 places the falling piece. Who plays which role?</source>
        <translation>Оба играют одновременно. Игрок 1 выбирает следующую фигуру из трёх предложенных. Игрок 2 ставит падающую фигуру. Кто кем будет?</translation>
    </message>
    <message>
        <source>The computer is buried!</source>
        <translation>Компьютер завален фигурами!</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Фигуры</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n фигура</numerusform>
            <numerusform>%n фигуры</numerusform>
            <numerusform>%n фигур</numerusform>
        </translation>
    </message>
    <message>
        <source>Key repeat delay (ms):</source>
        <translation>Задержка автоповтора, мс:</translation>
    </message>
    <message>
        <source>Key repeat interval (ms):</source>
        <translation>Интервал автоповтора, мс:</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Дуэль</translation>
    </message>
    <message>
        <source>Swap Seats!</source>
        <translation>Поменяйтесь местами!</translation>
    </message>
    <message>
        <source>Take turns to bury each other; the higher score wins</source>
        <translation>Ставьте фигуры по очереди; всё решают очки</translation>
    </message>
    <message>
        <source>To beat: %1</source>
        <extracomment>%1 is the score that the other player made in the first game of a duel.</extracomment>
        <translation>У соперника: %1</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Готовы</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>Ничья!</translation>
    </message>
    <message>
        <source>Duel: game 1 of 2</source>
        <translation>Дуэль: партия 1 из 2</translation>
    </message>
    <message>
        <source>%1 has %2. Now %1 picks from the same offers, and %3 places.</source>
        <extracomment>%1 and %3 are players&apos; names, of either gender, and %2 is &quot;30 points&quot;.</extracomment>
        <translation>%1: %2. Теперь %1 выбирает из тех же фигур, а %3 их ставит.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <extracomment>%1 is a player&apos;s name, of either gender.</extracomment>
        <translation>Побеждает %1!</translation>
    </message>
    <message>
        <source>%1 (Versus, left player)</source>
        <extracomment>%1 is what a key does, such as &quot;Rotate&quot;.</extracomment>
        <translation>%1 (матч, игрок слева)</translation>
    </message>
    <message>
        <source>%1 (Versus, right player)</source>
        <translation>%1 (матч, игрок справа)</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>В запас</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n ряд</numerusform>
            <numerusform>%n ряда</numerusform>
            <numerusform>%n рядов</numerusform>
        </translation>
    </message>
    <message>
        <source>More Modes</source>
        <translation>Другие режимы</translation>
    </message>
    <message>
        <source>One picks the most awkward pieces, and the other places them. Then you change places, and the same offers come again. Whoever scores more while placing wins.</source>
        <translation>Один выбирает самые неудобные фигуры, другой их ставит. Потом вы меняетесь местами, а фигуры на выбор те же. Побеждает тот, кто наберёт больше очков, пока ставит.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Матч</translation>
    </message>
    <message>
        <source>Place pieces in your own well, and pick pieces for your rival. Two, three or four rows at once send 1, 2 or 4 rows of rubbish, or cancel rubbish that waits beside your well. Win two games.</source>
        <translation>Ставьте фигуры на своём поле, а выбирайте для соперника. Два, три или четыре ряда разом отправляют ему 1, 2 или 4 ряда мусора либо гасят мусор, который ждёт у вашего поля. Выиграйте две партии.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Спринт</translation>
    </message>
    <message>
        <source>Clear 40 rows against the clock. You see five pieces ahead, and can put one aside for later.</source>
        <translation>Уберите 40 рядов на время. Видны пять следующих фигур, а одну можно отложить в запас.</translation>
    </message>
    <message>
        <source>Versus the computer</source>
        <translation>Матч с компьютером</translation>
    </message>
    <message>
        <source>Two wells: place in yours, pick for the computer&apos;s</source>
        <translation>Два поля: ставите себе, выбираете ему</translation>
    </message>
    <message>
        <source>Versus for two</source>
        <translation>Матч вдвоём</translation>
    </message>
    <message>
        <source>Two wells: each picks for the other</source>
        <translation>Два поля: каждый выбирает для другого</translation>
    </message>
    <message>
        <source>Clear 40 rows as fast as you can</source>
        <translation>Уберите 40 рядов как можно быстрее</translation>
    </message>
    <message>
        <source>Freshman</source>
        <translation>Первокурсник</translation>
    </message>
    <message>
        <source>Librarian</source>
        <translation>Библиотекарь</translation>
    </message>
    <message>
        <source>Roommate</source>
        <translation>Сосед</translation>
    </message>
    <message>
        <source>Professor</source>
        <translation>Профессор</translation>
    </message>
    <message numerus="yes">
        <source>Use at most %n piece(s)</source>
        <translation>
            <numerusform>Потратьте не больше %n фигуры</numerusform>
            <numerusform>Потратьте не больше %n фигур</numerusform>
            <numerusform>Потратьте не больше %n фигур</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n row(s)</source>
        <translation>
            <numerusform>Уберите %n ряд</numerusform>
            <numerusform>Уберите %n ряда</numerusform>
            <numerusform>Уберите %n рядов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Let him clear at most %n row(s)</source>
        <translation>
            <numerusform>Не дайте ему убрать больше %n ряда</numerusform>
            <numerusform>Не дайте ему убрать больше %n рядов</numerusform>
            <numerusform>Не дайте ему убрать больше %n рядов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stack no higher than %n row(s)</source>
        <translation>
            <numerusform>Куча не выше %n ряда</numerusform>
            <numerusform>Куча не выше %n рядов</numerusform>
            <numerusform>Куча не выше %n рядов</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a combo of %1</source>
        <translation>Сделайте комбо ×%1</translation>
    </message>
    <message>
        <source>Clear four rows at once</source>
        <translation>Уберите четыре ряда разом</translation>
    </message>
    <message numerus="yes">
        <source>Send %n row(s) of rubbish</source>
        <translation>
            <numerusform>Отправьте %n ряд мусора</numerusform>
            <numerusform>Отправьте %n ряда мусора</numerusform>
            <numerusform>Отправьте %n рядов мусора</numerusform>
        </translation>
    </message>
    <message>
        <source>Do not lose a game</source>
        <translation>Не проиграйте ни одной партии</translation>
    </message>
    <message>
        <source>Exam Session</source>
        <translation>Сессия</translation>
    </message>
    <message>
        <source>Twenty stages and four rivals</source>
        <translation>Двадцать уровней и четыре соперника</translation>
    </message>
    <message>
        <source>The Lecture Hall</source>
        <translation>Аудитория</translation>
    </message>
    <message>
        <source>The Library</source>
        <translation>Библиотека</translation>
    </message>
    <message>
        <source>The Dormitory</source>
        <translation>Общежитие</translation>
    </message>
    <message>
        <source>The Exam Hall</source>
        <translation>Экзамен</translation>
    </message>
    <message>
        <source>You have passed every exam!</source>
        <translation>Сессия сдана!</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ставьте</translation>
    </message>
    <message>
        <source>Fill a row to clear it. Each stage has its own task, written above the well.</source>
        <translation>Заполните ряд, и он исчезнет. У каждого уровня своя задача: она написана над полем.</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Выбирайте</translation>
    </message>
    <message>
        <source>In most stages you also pick your next piece, with a key or a click. With no pick, chance decides.</source>
        <translation>На большинстве уровней вы сами выбираете следующую фигуру клавишей или щелчком. Если не выбрать, она будет случайной.</translation>
    </message>
    <message>
        <source>Beat your rivals</source>
        <translation>Обыграйте соперников</translation>
    </message>
    <message>
        <source>Against a rival, you pick for their well. Two or more rows at once send them rubbish. So does a combo: three pieces, one after another, that each clear a row.</source>
        <translation>В матче вы выбираете фигуры для соперника. Уберите разом два ряда или больше, и он получит мусор. То же делает комбо: три фигуры подряд убирают по ряду.</translation>
    </message>
    <message>
        <source>The part of Petka that uses the network is missing. Install Petka again.</source>
        <translation>Не найдена часть «Пятёрки», которая работает с сетью. Установите игру заново.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Хозяин</translation>
    </message>
    <message>
        <source>Waiting for a guest</source>
        <translation>Ждём гостя</translation>
    </message>
    <message>
        <source>On the other computer, open Tetris, choose Two Computers and then Join a Game, and type this code:</source>
        <translation>На другом компьютере откройте «Тетрис», выберите «Два компьютера», затем «Присоединиться» и введите этот код:</translation>
    </message>
    <message>
        <source>Calling the host…</source>
        <translation>Подключаемся к игре…</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Вы подключены</translation>
    </message>
    <message>
        <source>The link is lost</source>
        <translation>Связь потеряна</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Выйти из игры?</translation>
    </message>
    <message>
        <source>It ends for both of you.</source>
        <translation>Она закончится на обоих компьютерах.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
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
            <numerusform>У гостя есть %n секунда, чтобы вернуться.</numerusform>
            <numerusform>У гостя есть %n секунды, чтобы вернуться.</numerusform>
            <numerusform>У гостя есть %n секунд, чтобы вернуться.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for the other player…</source>
        <translation>Ждём второго игрока…</translation>
    </message>
    <message>
        <source>%1 wants a rematch!</source>
        <extracomment>%1 is a player&apos;s name, of either gender.</extracomment>
        <translation>%1 предлагает реванш!</translation>
    </message>
    <message>
        <source>This code has a mistake in it. Check each letter and digit against the host&apos;s screen.</source>
        <translation>В коде ошибка. Сверьте каждый знак с экраном хозяина игры.</translation>
    </message>
    <message>
        <source>Type the code that the host&apos;s screen shows.</source>
        <translation>Введите код с экрана хозяина игры.</translation>
    </message>
    <message>
        <source>An address looks like 192.168.1.5 or 192.168.1.5:24680.</source>
        <translation>Адрес выглядит так: 192.168.1.5 или 192.168.1.5:24680.</translation>
    </message>
    <message>
        <source>An address needs the host&apos;s PIN, of 1 to 9 digits.</source>
        <translation>К адресу нужен ПИН-код хозяина игры: от 1 до 9 цифр.</translation>
    </message>
    <message>
        <source>Join a Game</source>
        <translation>Присоединиться</translation>
    </message>
    <message>
        <source>Code:</source>
        <translation>Код:</translation>
    </message>
    <message>
        <source>Address:</source>
        <translation>Адрес:</translation>
    </message>
    <message>
        <source>PIN:</source>
        <translation>ПИН:</translation>
    </message>
    <message>
        <source>Type or paste the code that the host&apos;s screen shows.</source>
        <translation>Введите или вставьте код с экрана хозяина игры.</translation>
    </message>
    <message>
        <source>Or leave the code empty, and give the host&apos;s name or address, and the PIN.</source>
        <translation>Или оставьте код пустым и укажите имя или адрес его компьютера и ПИН-код.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Присоединиться</translation>
    </message>
    <message>
        <source>Host a Game</source>
        <translation>Создать игру</translation>
    </message>
    <message>
        <source>Show the Code</source>
        <translation>Показать код</translation>
    </message>
    <message>
        <source>Two Computers</source>
        <translation>Два компьютера</translation>
    </message>
    <message>
        <source>Play with somebody at another computer on the same network. One of you hosts the game and is shown a code. The other joins with that code.</source>
        <translation>Играйте с тем, кто сидит за другим компьютером в той же сети. Один создаёт игру и получает код. Другой присоединяется по этому коду.</translation>
    </message>
    <message>
        <source>Copy the Code</source>
        <translation>Скопировать код</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
    <message>
        <source>Address: %1</source>
        <translation>Адрес: %1</translation>
    </message>
    <message>
        <source>PIN: %1</source>
        <translation>ПИН: %1</translation>
    </message>
    <message>
        <source>At the other computer: %1</source>
        <translation>За другим компьютером: %1</translation>
    </message>
    <message>
        <source>You pick first, and the guest places.</source>
        <translation>Сначала вы выбираете, а гость ставит.</translation>
    </message>
    <message>
        <source>You place first, and the host picks.</source>
        <translation>Сначала вы ставите, а хозяин игры выбирает.</translation>
    </message>
    <message>
        <source>The host starts the game.</source>
        <translation>Игру начинает хозяин.</translation>
    </message>
    <message>
        <source>Port %1 is in use. Choose another, or close the program that has it.</source>
        <translation>Порт %1 занят. Выберите другой или закройте программу, которая его использует.</translation>
    </message>
    <message>
        <source>Petka cannot wait for a guest at this address and port. The address has to be one of this computer&apos;s own.</source>
        <translation>По этому адресу и порту нельзя ждать гостя. Адрес должен принадлежать этому компьютеру.</translation>
    </message>
    <message>
        <source>Nobody answers. Check that the host&apos;s screen still shows the code, that you are on the same network, and that the host&apos;s firewall lets Petka through.</source>
        <translation>Никто не отвечает. Убедитесь, что код ещё на экране хозяина игры, что вы в одной сети и что его брандмауэр пропускает «Пятёрку».</translation>
    </message>
    <message>
        <source>Something has answered at this address, but it is not Petka.</source>
        <translation>По этому адресу отвечает не «Пятёрка», а другая программа.</translation>
    </message>
    <message>
        <source>The host has another version of Petka. Install the same version on both computers.</source>
        <translation>У хозяина игры другая версия «Пятёрки». Установите одну и ту же версию на оба компьютера.</translation>
    </message>
    <message>
        <source>The PIN is wrong. Each new game has a new code and a new PIN.</source>
        <translation>Неверный ПИН-код. У каждой новой игры свой код и свой ПИН.</translation>
    </message>
    <message>
        <source>The seat is taken: somebody else has joined this game.</source>
        <translation>Место занято: к этой игре уже кто-то присоединился.</translation>
    </message>
    <message>
        <source>The link did not come back within a minute.</source>
        <translation>За минуту связь не восстановилась.</translation>
    </message>
    <message>
        <source>%1 is no longer in the game.</source>
        <extracomment>%1 is a player&apos;s name, of either gender.</extracomment>
        <translation>%1 больше не в игре.</translation>
    </message>
    <message>
        <source>Your next piece</source>
        <translation>Ваша фигура</translation>
    </message>
    <message>
        <source>Pick for your rival</source>
        <translation>Фигура для соперника</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>Уровень: %1</translation>
    </message>
    <message>
        <source>Game won!</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>Buried!</source>
        <translation>Завалило!</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Партия %1</translation>
    </message>
    <message>
        <source>Win two games. Clear two rows or more at once to send rubbish</source>
        <translation>Выиграйте две партии. Убирайте по два ряда и больше, чтобы отправлять мусор</translation>
    </message>
    <message>
        <source>You place</source>
        <translation>Ставите вы</translation>
    </message>
    <message>
        <source>Four at once!</source>
        <translation>Четыре разом!</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>Комбо ×%1</translation>
    </message>
    <message>
        <source>Rubbish: %1</source>
        <translation>Мусор: %1</translation>
    </message>
    <message>
        <source>Clear 40 rows. Your best time is %1</source>
        <translation>Уберите 40 рядов. Ваше лучшее время: %1</translation>
    </message>
    <message>
        <source>Held piece</source>
        <translation>В запасе</translation>
    </message>
    <message>
        <source>Next pieces</source>
        <translation>Следующие фигуры</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Монеты</translation>
    </message>
    <message>
        <source>Rubbed out</source>
        <translation>Стёрто</translation>
    </message>
    <message>
        <source>Four rows at once</source>
        <translation>По четыре ряда</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Комбо</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунды</translation>
    </message>
    <message>
        <source>Pieces used</source>
        <translation>Потрачено фигур</translation>
    </message>
    <message>
        <source>Chance picks</source>
        <translation>Случайный выбор</translation>
    </message>
    <message>
        <source>A friend picks</source>
        <translation>Выбирает друг</translation>
    </message>
    <message>
        <source>A foe picks</source>
        <translation>Выбирает недруг</translation>
    </message>
    <message>
        <source>Change your piece</source>
        <translation>Смените фигуру</translation>
    </message>
    <message>
        <source>Pick your next piece</source>
        <translation>Выберите следующую</translation>
    </message>
    <message>
        <source>Offers to come</source>
        <translation>Следующие наборы</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Осталось %1</translation>
    </message>
    <message>
        <source>Your rival has won</source>
        <translation>Победил соперник</translation>
    </message>
    <message>
        <source>All 40 rows!</source>
        <translation>Все 40 рядов!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Время вышло!</translation>
    </message>
    <message>
        <source>No pieces left!</source>
        <translation>Фигуры кончились!</translation>
    </message>
    <message>
        <source>Host a game on your network, or join one</source>
        <translation>Играйте вдвоём по домашней сети</translation>
    </message>
    <message>
        <source>%1 is taking a break. The game will go on when they are back.</source>
        <extracomment>%1 is a player&apos;s name, of either gender.</extracomment>
        <translation>%1 отдыхает. Когда вернётся, игра продолжится.</translation>
    </message>
    <message>
        <source>Could not connect</source>
        <translation>Не удалось подключиться</translation>
    </message>
    <message numerus="yes">
        <source>Trying to connect again. %n second(s) left.</source>
        <translation>
            <numerusform>Пробуем восстановить связь. Осталась %n секунда.</numerusform>
            <numerusform>Пробуем восстановить связь. Осталось %n секунды.</numerusform>
            <numerusform>Пробуем восстановить связь. Осталось %n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left player picks</source>
        <translation>Выбирает игрок слева</translation>
    </message>
    <message>
        <source>Right player picks</source>
        <translation>Выбирает игрок справа</translation>
    </message>
    <message>
        <source>This computer is not on a home network, so only another Petka on it can join.</source>
        <translation>Этот компьютер не в домашней сети, поэтому присоединиться сможет только другая «Пятёрка» на нём же.</translation>
    </message>
    <message>
        <source>There have been too many wrong PINs. Try again in 20 seconds.</source>
        <translation>Слишком много неверных ПИН-кодов. Попробуйте снова через 20 секунд.</translation>
    </message>
    <message>
        <source>It counts as a loss for you, and as a win for the other player.</source>
        <translation>Вам засчитают поражение, а другому игроку — победу.</translation>
    </message>
    <message>
        <source>The two computers no longer show the same game. Install the same version of Petka on both.</source>
        <translation>На двух компьютерах игра пошла по-разному. Установите на оба одну и ту же версию «Пятёрки».</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Вернуть фигуру</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Сдвинуть</translation>
    </message>
    <message>
        <source>Pick a piece</source>
        <translation>Выбрать фигуру</translation>
    </message>
    <message>
        <source>Tied hands: no turning</source>
        <translation>Руки связаны: поворачивать нельзя</translation>
    </message>
    <message>
        <source>Hiccups: the piece turns by itself</source>
        <translation>Икота: фигура поворачивается сама</translation>
    </message>
    <message>
        <source>Rows cleared</source>
        <translation>Убрано рядов</translation>
    </message>
    <message>
        <source>I have read one page. I know it all!</source>
        <translation>Я прочитал одну страницу. Я знаю всё!</translation>
    </message>
    <message>
        <source>Shh! You will lose very quietly.</source>
        <translation>Тсс! Проигрывать будете очень тихо.</translation>
    </message>
    <message>
        <source>The loser does the dishes!</source>
        <translation>Кто проиграет, тот моет посуду!</translation>
    </message>
    <message>
        <source>Sit down, colleague. This will not take long.</source>
        <translation>Садитесь, коллега. Это ненадолго.</translation>
    </message>
    <message>
        <source>A little piece has a big dream: a diploma. Four exams stand in the way.</source>
        <translation>У маленькой фигурки большая мечта — диплом. На пути четыре экзамена.</translation>
    </message>
    <message>
        <source>The Freshman is sure of getting the only 5 in the hall.</source>
        <translation>Первокурсник уверен, что единственная пятёрка достанется ему.</translation>
    </message>
    <message>
        <source>One exam is passed! The next one needs a whole heap of books.</source>
        <translation>Один экзамен сдан! Для следующего нужна целая гора книг.</translation>
    </message>
    <message>
        <source>The Librarian will not stand for a single gap on the shelves.</source>
        <translation>Библиотекарь не терпит на полках ни одного пустого места.</translation>
    </message>
    <message>
        <source>Home at last. One quiet night&apos;s sleep is all that is needed.</source>
        <translation>Наконец-то дома. Теперь бы только выспаться.</translation>
    </message>
    <message>
        <source>But the Roommate is throwing a party!</source>
        <translation>Но сосед устроил вечеринку!</translation>
    </message>
    <message>
        <source>The day of the last exam. Yesterday&apos;s rivals have come to cheer.</source>
        <translation>День последнего экзамена. Вчерашние соперники пришли поболеть.</translation>
    </message>
    <message>
        <source>The Professor has saved the hardest questions for the end.</source>
        <translation>Самые трудные вопросы профессор приберёг напоследок.</translation>
    </message>
</context>
<context>
    <name>TetrisParts</name>
    <message>
        <source>Rubbish</source>
        <translation>Мусор</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Монета</translation>
    </message>
    <message>
        <source>Star block, to rub out</source>
        <translation>Кубик со звездой: его нужно стереть</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Кубик</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n row(s)</source>
        <translation>
            <numerusform>Уберите %n ряд</numerusform>
            <numerusform>Уберите %n ряда</numerusform>
            <numerusform>Уберите %n рядов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig out %n coin(s)</source>
        <translation>
            <numerusform>Откопайте %n монету</numerusform>
            <numerusform>Откопайте %n монеты</numerusform>
            <numerusform>Откопайте %n монет</numerusform>
        </translation>
    </message>
    <message>
        <source>Rub out every star block</source>
        <translation>Сотрите все кубики со звездой</translation>
    </message>
    <message numerus="yes">
        <source>Clear four rows at once %n time(s)</source>
        <translation>
            <numerusform>%n раз уберите четыре ряда разом</numerusform>
            <numerusform>%n раза уберите четыре ряда разом</numerusform>
            <numerusform>%n раз уберите четыре ряда разом</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n combo(s)</source>
        <translation>
            <numerusform>Сделайте %n комбо</numerusform>
            <numerusform>Сделайте %n комбо</numerusform>
            <numerusform>Сделайте %n комбо</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place %n piece(s)</source>
        <translation>
            <numerusform>Поставьте %n фигуру</numerusform>
            <numerusform>Поставьте %n фигуры</numerusform>
            <numerusform>Поставьте %n фигур</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold out for %1</source>
        <translation>Продержитесь %1</translation>
    </message>
    <message>
        <source>Empty the well with the given pieces</source>
        <translation>Очистите поле заданными фигурами</translation>
    </message>
    <message numerus="yes">
        <source>Bury your rival within %n piece(s)</source>
        <translation>
            <numerusform>Завалите соперника, потратив не больше %n фигуры</numerusform>
            <numerusform>Завалите соперника, потратив не больше %n фигур</numerusform>
            <numerusform>Завалите соперника, потратив не больше %n фигур</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat your rival</source>
        <translation>Победите соперника</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Фигуры</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>Фигура %1</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>The rival&apos;s time for a move</source>
        <translation>Время соперника на ход</translation>
    </message>
    <message>
        <source>Who picks the pieces</source>
        <translation>Кто выбирает фигуры</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Случай</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Друг</translation>
    </message>
    <message>
        <source>A foe</source>
        <translation>Недруг</translation>
    </message>
    <message>
        <source>Extra speed</source>
        <translation>Прибавка скорости</translation>
    </message>
    <message>
        <source>Rising floor</source>
        <translation>Подъём пола</translation>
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
            <numerusform>%n очко</numerusform>
            <numerusform>%n очка</numerusform>
            <numerusform>%n очков</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Игры</translation>
    </message>
    <message>
        <source>&amp;All Games</source>
        <translation>&amp;Все игры</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Настройки</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Во весь &amp;экран</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Без звука</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Параметры…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Как играть</translation>
    </message>
    <message>
        <source>&amp;About Petka</source>
        <translation>&amp;О «Пятёрке»</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>Иг&amp;роки…</translation>
    </message>
    <message>
        <source>&amp;Record Book</source>
        <translation>&amp;Зачётка</translation>
    </message>
    <message>
        <source>Re&amp;store…</source>
        <translation>Восс&amp;тановить…</translation>
    </message>
    <message>
        <source>&amp;Aids…</source>
        <translation>По&amp;мощь в игре…</translation>
    </message>
    <message>
        <source>Leave Full Screen</source>
        <translation>Выйти из полноэкранного режима</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>I&amp;mport…</source>
        <translation>&amp;Импорт…</translation>
    </message>
</context>
<context>
    <name>Workshop</name>
    <message>
        <source>Workshop</source>
        <translation>Мастерская</translation>
    </message>
    <message>
        <source>Make a stage, or play one from the family’s shelf</source>
        <translation>Создайте уровень или выберите готовый на семейной полке</translation>
    </message>
    <message>
        <source>Your stage has been passed by: %1</source>
        <extracomment>%1 is the name of a player, of either gender, or several names.</extracomment>
        <translation>Ваш уровень прошли: %1</translation>
    </message>
    <message>
        <source>%1 has a new stage for you!</source>
        <extracomment>%1 is a player&apos;s name, of either gender.</extracomment>
        <translation>%1 предлагает вам новый уровень!</translation>
    </message>
    <message>
        <source>%1 is ahead of you on your own stage!</source>
        <extracomment>%1 is a player&apos;s name, of either gender.</extracomment>
        <translation>%1 опережает вас на вашем же уровне!</translation>
    </message>
    <message>
        <source>The Shelf</source>
        <translation>Полка</translation>
    </message>
    <message>
        <source>Fix It</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>All the parts</source>
        <translation>Все детали</translation>
    </message>
    <message>
        <source>The stage’s name</source>
        <translation>Название уровня</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Another Name</source>
        <translation>Другое название</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Образец</translation>
    </message>
    <message>
        <source>Start from a copy</source>
        <translation>Начать с копии</translation>
    </message>
    <message>
        <source>Every stage that you pass in the campaign is added here. Your drafts wait on the shelf.</source>
        <translation>Сюда добавляется каждый пройденный уровень кампании. Ваши черновики ждут на полке.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Рисуйте</translation>
    </message>
    <message>
        <source>Pick a picture under the map, and draw. The right mouse button erases. Every stroke is saved, and can be undone.</source>
        <translation>Выберите картинку под картой и рисуйте. Правая кнопка мыши стирает. Каждый штрих сохраняется, и его можно отменить.</translation>
    </message>
    <message>
        <source>Pass it</source>
        <translation>Пройдите</translation>
    </message>
    <message>
        <source>Play, or F5, starts your stage, and F5 brings you back. The robot tries it too, and says how hard it is.</source>
        <translation>«Играть» или F5 запускает уровень, а F5 возвращает назад. Робот тоже может сыграть и оценить сложность.</translation>
    </message>
    <message>
        <source>Share it</source>
        <translation>Поделитесь</translation>
    </message>
    <message>
        <source>A stage that you have passed can go on the shelf. The family then sees it, and tries to beat your run.</source>
        <translation>Пройденный уровень можно поставить на полку. Тогда семья его увидит и попробует вас обогнать.</translation>
    </message>
    <message>
        <source>Keys: the arrows move, Space draws, Delete erases, and Page Up and Page Down change the picture. On a gamepad: A draws, X erases, Y undoes, LB and RB change the picture, and Start plays.</source>
        <translation>Клавиатура: стрелки выбирают клетку, пробел рисует, Delete стирает, Page Up и Page Down меняют картинку. Геймпад: A рисует, X стирает, Y отменяет, LB и RB меняют картинку, Start запускает игру.</translation>
    </message>
    <message>
        <source>Drag a thing to another place.</source>
        <translation>Перетащите предмет на другое место.</translation>
    </message>
    <message>
        <source>Click or drag to erase.</source>
        <translation>Щёлкните или проведите, чтобы стереть.</translation>
    </message>
    <message>
        <source>%1. Drag from corner to corner.</source>
        <translation>%1. Проведите от угла до угла.</translation>
    </message>
    <message>
        <source>%1. Click an area to fill it.</source>
        <translation>%1. Щёлкните по области, чтобы залить её.</translation>
    </message>
    <message>
        <source>%1. Click or drag on the map, and then press Play.</source>
        <translation>%1. Щёлкните или проведите по карте, а потом нажмите «Играть».</translation>
    </message>
    <message>
        <source>Easy!</source>
        <translation>Легко!</translation>
    </message>
    <message>
        <source>Just right!</source>
        <translation>В самый раз!</translation>
    </message>
    <message>
        <source>Hard!</source>
        <translation>Трудно!</translation>
    </message>
    <message>
        <source>Too hard for the robot!</source>
        <translation>Роботу не по силам!</translation>
    </message>
    <message>
        <source>%1 In %2 tries it passed %3 as an expert and %4 as a beginner.</source>
        <translation>%1 Побед у робота-мастера: %3 из %2, у робота-новичка: %4.</translation>
    </message>
    <message>
        <source>The map has room for only nine of these. Erase one first.</source>
        <translation>Таких на карте может быть не больше девяти. Сначала сотрите лишнее.</translation>
    </message>
    <message>
        <source>Click in a room to give it waves of enemies. Then press Waves again.</source>
        <translation>Щёлкните в комнате, чтобы добавить в неё волны врагов. Потом снова нажмите «Волны».</translation>
    </message>
    <message>
        <source>You have passed it, so it can go on the shelf.</source>
        <translation>Уровень пройден, и его можно поставить на полку.</translation>
    </message>
    <message>
        <source>The robot is playing your stage…</source>
        <translation>Робот проходит ваш уровень…</translation>
    </message>
    <message>
        <source>First pass it yourself</source>
        <translation>Сначала пройдите его сами</translation>
    </message>
    <message>
        <source>Then it can go on the family’s shelf, and your run is the one to beat.</source>
        <translation>Потом его можно поставить на семейную полку, и другие попробуют вас обогнать.</translation>
    </message>
    <message>
        <source>Start from a Copy…</source>
        <translation>Начать с копии…</translation>
    </message>
    <message>
        <source>Save as a File…</source>
        <translation>Сохранить в файл…</translation>
    </message>
    <message>
        <source>Let the robot try it</source>
        <translation>Пусть сыграет робот</translation>
    </message>
    <message>
        <source>To the Shelf</source>
        <translation>На полку</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Карандаш</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Перемещение</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Приблизить</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Отдалить</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Каверзы</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Музыка</translation>
    </message>
    <message>
        <source>For a 5</source>
        <extracomment>The page of the two extra goals, which raise a pass from 3 to the mark 5.</extracomment>
        <translation>На пятёрку</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>In the Family Cup</source>
        <translation>В Семейном кубке</translation>
    </message>
    <message>
        <source>Not an event</source>
        <translation>Не участвует</translation>
    </message>
    <message>
        <source>Event: the fastest wins</source>
        <translation>Конкурс: кто быстрее</translation>
    </message>
    <message>
        <source>Event: the best score wins</source>
        <translation>Конкурс: у кого больше очков</translation>
    </message>
    <message>
        <source>Time for a try</source>
        <translation>Время на попытку</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>The low end of a slider, at which a time limit or another setting is switched off.</extracomment>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Extra goal %1</source>
        <translation>Дополнительная цель %1</translation>
    </message>
    <message>
        <source>How much</source>
        <translation>Сколько</translation>
    </message>
    <message>
        <source>The pack is too large</source>
        <translation>Набор слишком большой</translation>
    </message>
    <message>
        <source>A pack can have 100 stages and 1 MB. Choose fewer.</source>
        <translation>В наборе может быть до 100 уровней и до 1 МБ. Выберите поменьше.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
    <message>
        <source>Paste it into a message. Whoever gets it copies the message, and presses Paste in the workshop.</source>
        <translation>Вставьте текст в сообщение. Получателю нужно скопировать его и нажать «Вставить» в мастерской.</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>Сохранение в файл</translation>
    </message>
    <message>
        <source>my stages</source>
        <translation>мои уровни</translation>
    </message>
    <message>
        <source>my stage</source>
        <translation>мой уровень</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Сохранено</translation>
    </message>
    <message>
        <source>Whoever gets the file drops it on Petka’s window, or opens it in the workshop.</source>
        <translation>Получателю нужно перетащить файл в окно «Пятёрки» или открыть его в мастерской.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Не сохранено</translation>
    </message>
    <message>
        <source>The file cannot be written. The folder may be missing or read-only, or the disk full.</source>
        <translation>Не удаётся записать файл. Возможно, папки нет, она только для чтения или диск заполнен.</translation>
    </message>
    <message>
        <source>Your draft</source>
        <translation>Ваш черновик</translation>
    </message>
    <message>
        <source>Make a stage</source>
        <translation>Создайте уровень</translation>
    </message>
    <message>
        <source>Choose the stages of the pack</source>
        <translation>Выберите уровни для набора</translation>
    </message>
    <message>
        <source>The family’s shelf</source>
        <translation>Семейная полка</translation>
    </message>
    <message>
        <source>Which stages to show</source>
        <translation>Какие уровни показывать</translation>
    </message>
    <message>
        <source>All stages</source>
        <translation>Все уровни</translation>
    </message>
    <message>
        <source>Bring It Back</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Open a stage or a pack</source>
        <translation>Открыть уровень или набор</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Pack</source>
        <extracomment>A button. A pack is several stages that are sent or played together.</extracomment>
        <translation>Набор</translation>
    </message>
    <message>
        <source>Nobody has a record here yet.</source>
        <translation>Здесь пока нет рекордов.</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>Изменить копию</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete this stage?</source>
        <translation>Удалить этот уровень?</translation>
    </message>
    <message>
        <source>You can bring it back until you leave the workshop, and later with Restore.</source>
        <translation>Его можно вернуть, пока вы в мастерской, а позже — через «Восстановить».</translation>
    </message>
    <message>
        <source>Terrain of all waves</source>
        <translation>Общие препятствия</translation>
    </message>
    <message>
        <source>Addition to wave %1 of %2</source>
        <translation>Дополнение к волне %1 из %2</translation>
    </message>
    <message>
        <source>Wave %1 of %2</source>
        <translation>Волна %1 из %2</translation>
    </message>
    <message>
        <source>Previous wave</source>
        <translation>Предыдущая волна</translation>
    </message>
    <message>
        <source>Next wave</source>
        <translation>Следующая волна</translation>
    </message>
    <message>
        <source>Add a Wave</source>
        <translation>Добавить волну</translation>
    </message>
    <message>
        <source>Remove this wave</source>
        <translation>Убрать эту волну</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Score as many points as you can</source>
        <translation>Наберите как можно больше очков</translation>
    </message>
    <message>
        <source>Your part of the shelf is full. Delete a stage to make room.</source>
        <translation>Ваша часть полки заполнена. Удалите какой-нибудь уровень, чтобы освободить место.</translation>
    </message>
    <message>
        <source>Put on the Shelf</source>
        <translation>Поставить на полку</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Ограничение времени</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Волны</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>There is no stage here. Copy the whole message or file, and try again.</source>
        <translation>Здесь нет уровня. Скопируйте сообщение или файл целиком и попробуйте снова.</translation>
    </message>
    <message>
        <source>A draws, X erases, Y undoes, LB and RB change the picture, and Start plays.</source>
        <translation>A рисует, X стирает, Y отменяет, LB и RB меняют картинку, Start запускает игру.</translation>
    </message>
    <message>
        <source>Space draws, Delete erases, Page Up and Page Down change the picture, and F5 plays.</source>
        <translation>Пробел рисует, Delete стирает, Page Up и Page Down меняют картинку, F5 запускает игру.</translation>
    </message>
    <message>
        <source>The stage is not ready yet</source>
        <translation>Уровень ещё не готов</translation>
    </message>
    <message>
        <source>Stage %1 of %2</source>
        <translation>Уровень %1 из %2</translation>
    </message>
</context>
<context>
    <name>petka::AboutDialog</name>
    <message>
        <source>About Petka</source>
        <translation>О «Пятёрке»</translation>
    </message>
    <message>
        <source>Petka %1</source>
        <translation>Пятёрка %1</translation>
    </message>
    <message>
        <source>A five is the top school mark. Petka remakes five games that students wrote for their courses. The ideas are theirs; the code, art, sounds and levels are new.</source>
        <translation>Пятёрка — высшая школьная оценка. Здесь воссозданы пять игр, которые студенты написали во время учёбы. Идеи принадлежат им, а код, графика, звуки и уровни — новые.</translation>
    </message>
</context>
<context>
    <name>petka::Gamepads</name>
    <message>
        <source>Petka does not know the buttons of the gamepad “%1”. Add its mapping to %2, and plug it in again.</source>
        <extracomment>%1 is the name of a device, and %2 the path of a file. A mapping is a line that says which button is which.</extracomment>
        <translation>«Пятёрка» не знает кнопок геймпада «%1». Добавьте его раскладку в %2 и подключите его снова.</translation>
    </message>
</context>
<context>
    <name>petka::HomePage</name>
    <message>
        <source>Petka</source>
        <translation>Пятёрка</translation>
    </message>
    <message>
        <source>Five student games, back for top marks</source>
        <translation>Пять студенческих игр на отлично</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Дальше: %1</translation>
    </message>
    <message>
        <source>Go for a 5: %1</source>
        <translation>На пятёрку: %1</translation>
    </message>
    <message>
        <source>Fives all the way!</source>
        <translation>Одни пятёрки!</translation>
    </message>
    <message>
        <source>A game is waiting for you</source>
        <translation>Вас ждёт начатая игра</translation>
    </message>
</context>
<context>
    <name>petka::MainWindow</name>
    <message>
        <source>Petka</source>
        <translation>Пятёрка</translation>
    </message>
</context>
</TS>
