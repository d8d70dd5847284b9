#include "app/shell/options.h"
#include "common/cli/usage.h"
#include "common/storage/settings.h"
#include "games/hive/view/hive_form.h"
#include "tests/support/rig.h"

#include <QDirIterator>
#include <QLineEdit>

namespace petka::test {

class PlayersTest : public QObject {
    Q_OBJECT

    static PlayerProfile addPlayer(Rig& rig, const QString& name) {
        PlayerProfile player = players::add(rig.household, name, players::freeFace(rig.household));
        Rig::settleIn(player);
        return player;
    }

    static void typeName(const Rig& rig, const QString& name) {
        qobject_cast<QLineEdit*>(rig.window.focusWidget())->setText(name);
    }

    static PlayerProfile admit(Profile& household, const QStringList& arguments) {
        return admitPlayer(parseCommandLine(QStringList{"petka"} + arguments), household);
    }

    static QStringList namesIn(const Rig& rig, const QString& game, const QString& mode) {
        QStringList names;
        for (const Record& record : findGame(game)->records(*findGame(game)->mode(mode)).read(rig.household))
            names << shownRecordName(record.name);
        return names;
    }

    static void setARecord(Rig& rig) {
        rig.start("eat", "endless");
        rig.playLikeAPerson(10s);
        rig.runner()->abandon();
        rig.window.goHome();
    }

private slots:
    static void eachHasTheirOwnMarksLanguageKeysAndRounds() {
        const QTemporaryDir folder;
        {
            Rig rig("", folder.path());
            passStages(rig.profile, "eat", 1); // so that the new player does not take this one's place
            QVERIFY(rig.pressNamed("mk") && rig.pressNamed("players") && rig.press("Додај играч…"));
            typeName(rig, "Борис");
            QVERIFY(rig.pressNamed("face-5") && rig.press("Готово") && rig.pressNamed("ru"));
            Rig::settleIn(rig.window.player());
            rig.open("hive").playStage(0);
            rig.playOut();
            rig.window.player().set(TextSetting{"keys/tetris/drop"}, "X");
            QCOMPARE(rig.start("tetris", "solo").keys().label("drop"), "X");
            rig.play(1s);

            rig.window.goHome();
            QVERIFY(rig.pressNamed("players") && rig.press("Игрок"));
            QCOMPARE(rig.language.current(), "mk");
            QVERIFY(rig.waitingIn("tetris").empty() && !rig.form().inPlay());
            QVERIFY(rig.form().keys().label("drop") != "X");
        }
        Rig rig("", folder.path());
        QCOMPARE(rig.language.current(), "mk");
        QCOMPARE(rig.texts().filter("0 / 200").size(), 1);
        QVERIFY(rig.press("Индекс") && rig.texts().contains("Борис") &&
                rig.texts().filter("Поминати: 1 / 200  ·  Просек: 5,00").size() == 1);
        QVERIFY(rig.press("Назад") && rig.pressNamed("players") && rig.press("Борис"));
        QCOMPARE(rig.language.current(), "ru");
        QCOMPARE(rig.window.player().face(), 4);
        QCOMPARE(rig.texts().filter("1 / 200").size(), 1);
        QCOMPARE(rig.waitingIn("tetris").size(), 1U);
    }

    static void aNameIsNeverAPathOrMarkup() {
        for (const QString name : {"../../x", "a/b\\c", "<b>&amp;</b> %1", "CON", "\"a, b\"; #"}) {
            const QTemporaryDir parent;
            {
                Rig rig("en", parent.filePath("a/b"));
                rig.window.switchTo(addPlayer(rig, name));
                setARecord(rig);
                rig.start("tetris", "solo");
                rig.play(1s);
                rig.window.openBook();
                QVERIFY(rig.texts().contains(name));
                for (const QLabel* label : rig.window.findChildren<QLabel*>())
                    QCOMPARE(label->textFormat(), Qt::PlainText);
            }
            QCOMPARE(Stored(parent.filePath("a/b")).player.name(), name);
            static const QRegularExpression expected(
                R"(/a/b/(backups/[-_0-9]+day/)?(petka\.lock|petka(\.d/(players/\w+/)?records-eat)?\.ini(\.bak)?|rounds/\w+/tetris-\w+\.json(\.lock)?|replays/\w+/[-a-z0-9]+\.replay)$)");
            for (QDirIterator file(parent.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
                QVERIFY2(file.next().contains(expected), qPrintable(file.filePath()));
        }
    }

    static void aNameHasToBeFreeAndEightAreTheMost() {
        Rig rig;
        for (const char* name : {"Ѓорѓи", "B", "C", "D", "E", "F"})
            addPlayer(rig, name);
        QVERIFY(rig.choose("Players…") && rig.press("Add a Player…"));
        // The last is the same name with its accents as characters of their own.
        for (const auto& [name, fault] : {std::pair{" ", "Type a name."},
                                          {"\u200B", "Type a name."},
                                          {"Ѓорѓи\u200B", "Another player has this name."},
                                          {"ЃОРЃИ ", "Another player has this name."},
                                          {"Г\u0301орг\u0301и", "Another player has this name."}}) {
            typeName(rig, name);
            rig.key(Qt::Key_Return);
            QVERIFY2(rig.texts().contains(fault), name);
        }
        typeName(rig, "H");
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.window.player().name(), "H");
        QVERIFY(rig.choose("Players…") && !rig.texts().contains("Add a Player…"));
    }

    static void removingAsksAndKeepsTheRecordsWhichARenamingFollows() {
        Rig rig;
        QVERIFY(rig.choose("Players…") && rig.press("Change…") && !rig.texts().contains("Remove…"));
        const PlayerProfile other = addPlayer(rig, "Борис");
        setARecord(rig);
        QVERIFY(rig.choose("Players…") && rig.press("Change…"));
        typeName(rig, "Ана");
        QVERIFY(rig.press("Done"));
        rig.start("tetris", "solo");
        rig.play(1s);

        QVERIFY(rig.choose("Players…") && rig.press("Change…") && rig.press("Remove…"));
        rig.key(Qt::Key_Return);
        QVERIFY(rig.profile.exists());
        QVERIFY(rig.press("Remove…") && rig.press("Remove"));
        QVERIFY(rig.window.player() == other);
        QTRY_VERIFY(!QDir(rig.profile.roundsFolder()).exists());
        QCOMPARE(Profile(rig.savedFolder()).household().players.keys(), QStringList{other.id()});
        QCOMPARE(namesIn(rig, "eat", "endless"), QStringList{"Ана"});
    }

    // A stored language no longer follows the system's, which in the tests is English.
    static void aPlayersLanguageIsStoredWhenTheyAreAddedOrNamed() {
        Rig rig("");
        QCOMPARE(addPlayer(rig, "Борис").get(settings::kLanguage), "en");
        QCOMPARE(rig.profile.get(settings::kLanguage), "");
        players::rename(rig.profile, "Ана");
        QCOMPARE(rig.profile.get(settings::kLanguage), "en");
    }

    static void theCommandLineFindsOrMakesAPlayer() {
        const QTemporaryDir folder;
        Profile household(folder.path());
        const PlayerProfile ana = admit(household, {"--player", "Ана"});
        passHiveLevels(ana, 9);
        QVERIFY_THROWS_EXCEPTION(Failure,
                                 admit(household, {"--player", "Борис", "--game", "hive", "--mode", "10"}));
        QCOMPARE(players::all(household).size(), 1U);
        ana.set(settings::kLanguage, "mk");
        const PlayerProfile boris = admit(household, {"--player", "Борис"});
        QCOMPARE(boris.get(settings::kLanguage), "mk");
        QVERIFY(admit(household, {}) == boris);
        QVERIFY(admit(household, {"--player", " АНА", "--game", "hive", "--mode", "10"}) == ana);
        for (int more = 3; more <= 8; ++more)
            admit(household, {"--player", QString::number(more)});
        QVERIFY_THROWS_EXCEPTION(Failure, admit(household, {"--player", "9"}));
        QCOMPARE(players::all(household).size(), players::kMost);
    }

    static void eachSeatOfAGameForTwoCanBeAPlayerOrAGuest() {
        Rig rig;
        players::rename(rig.profile, "Ана");
        const PlayerProfile boris = addPlayer(rig, "Борис");
        for (const bool guest : {false, true}) {
            rig.open("tetris").showTitle();
            QVERIFY(rig.pressNamed("choice-original"));
            QVERIFY((!guest || rig.pressNamed("seat-2")) && rig.press("Start Game"));
            rig.playLikeAPerson(30s);
            rig.runner()->abandon();
        }
        QStringList names = namesIn(rig, "tetris", "duo");
        names.sort();
        QCOMPARE(names, (QStringList{"Ана + Guest", "Ана + Борис"}));
        QCOMPARE((QList{rig.profile.get(progress::total("tetris", "rounds")),
                        boris.get(progress::total("tetris", "rounds"))}),
                 (QList{2, 1}));
        QCOMPARE(boris.get(progress::total("tetris", "games")), 1);
    }

    static void aRecordOfTwoFollowsTheLanguageAndALaterName() {
        Rig rig("mk");
        rig.window.openGame(*findGame("tetris"), Launch{.setup = findGame("tetris")->setupOf("duo", 0),
                                                        .players = {rig.profile.id(), {}}});
        rig.playLikeAPerson(30s);
        rig.runner()->abandon();
        QCOMPARE(namesIn(rig, "tetris", "duo"), QStringList{"Играч + Гостин"});
        rig.language.choose("ru");
        players::rename(rig.profile, "Ана");
        QCOMPARE(namesIn(rig, "tetris", "duo"), QStringList{"Ана + Гость"});
    }

    static void eachGameOfADuelCountsForItsPlacer() {
        Rig rig;
        const PlayerProfile boris = addPlayer(rig, "Борис");
        rig.window.openGame(*findGame("tetris"), Launch{.setup = findGame("tetris")->setupOf("duel", 0),
                                                        .players = {rig.profile.id(), boris.id()}});
        rig.playLikeAPerson(30s);
        rig.runner()->abandon();
        const NumberSetting rows = progress::total("tetris", "rows");
        QVERIFY(rig.profile.get(rows) == 0 && boris.get(rows) > 0);
    }

    static void aRenamingTakesNobodyElsesRecords() {
        Rig rig;
        players::rename(rig.profile, "Ана");
        setARecord(rig);
        const PlayerProfile boris = addPlayer(rig, "Борис");
        players::remove(rig.profile);
        players::rename(boris, "Ана");
        players::rename(boris, "Борис");
        QCOMPARE(namesIn(rig, "eat", "endless"), QStringList{"Ана"});
    }
};

const bool kPlayersAdded = addSuite<PlayersTest>("players");

} // namespace petka::test

#include "players_test.moc"
