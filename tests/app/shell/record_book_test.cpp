#include "app/shell/book/record_book.h"
#include "app/shell/book/report.h"
#include "common/storage/progress.h"
#include "common/storage/settings.h"
#include "common/widgets/zoom.h"
#include "tests/support/inspection.h"

#include <QRandomGenerator>

namespace petka::test {

class RecordBookTest : public QObject {
    Q_OBJECT

    static void setRecord(const RecordTable& table, const PlayerProfile& player, Record record) {
        record.name = recordNameOf(player.shared(), {player.id()});
        player.shared().changeHousehold(table.addition(record, {player.id()}));
    }

    static RecordTable tableOf(const QString& game, const QString& mode) {
        return findGame(game)->records(*findGame(game)->mode(mode));
    }

    static void giveMark(const PlayerProfile& player, const GameInfo& game, int stage, int mark, bool aided) {
        player.change([id = game.id, key = game.campaign.stages[stage].key, mark,
                       aided](ProfileValues& values) { progress::keepMark(values, id, key, mark, aided); });
    }

    /// Gives the profile `count` players with the longest names, with marks and with records in `games`.
    static void fillBook(Rig& rig, int count, std::span<const GameInfo> games) {
        QRandomGenerator random(static_cast<quint32>(count));
        players::rename(rig.profile, QString(kLongestName, u'Щ'));
        for (int face = 1; face < count; ++face)
            players::add(rig.household, QString(kLongestName - 1, u'Ж') + QString::number(face), face);
        for (const GameInfo& game : games) {
            for (const PlayerProfile& player : players::all(rig.household)) {
                const auto enter = [&](const ModeInfo& mode) {
                    setRecord(game.records(mode), player,
                              {.won = true,
                               .score = random.bounded(90),
                               .ms = random.bounded(200'000),
                               .accuracyPercent = 100,
                               .date = {2026, 12, 26},
                               .opponent = mode.forTwo ? rig.profile.name() : QString(),
                               .aided = random.bounded(3) == 0});
                };
                std::ranges::for_each(game.modes, enter);
                for (int stage = random.bounded(16); stage >= 0; --stage) {
                    giveMark(player, game, stage, random.bounded(kPassMark, kTopMark + 1),
                             random.bounded(3) == 0);
                    if (game.isRealTime() && player == rig.profile)
                        enter(game.campaign.stages[stage].mode);
                }
            }
        }
    }

    /// Returns the rows of the table on show, as a screen reader says them.
    static QStringList rowsShown(const Rig& rig) {
        QStringList rows;
        if (const auto* table = rig.window.findChild<RecordBook*>()->findChild<QWidget*>("scores"))
            for (const QLabel* row : table->findChildren<QLabel*>())
                rows << row->text();
        rows.removeAll({});
        return rows;
    }

    static bool turn(const Rig& rig, const QString& arrowName) {
        QApplication::sendPostedEvents();
        for (Pill* arrow : rig.window.findChildren<Pill*>()) {
            if (arrow->isVisible() && arrow->accessibleName() == arrowName) {
                arrow->click();
                return true;
            }
        }
        return false;
    }

    static QString focused() { return QApplication::focusWidget()->property("text").toString(); }

private slots:

    static void itOpensAtTheFamilyFromHomeAndAtAGameFromThatGame() {
        Rig rig;
        players::rename(rig.profile, "Ana");
        const PlayerProfile boris = players::add(rig.household, "Boris", 1);
        giveMark(boris, *findGame("tetris"), 0, 5, false);
        giveMark(boris, *findGame("tetris"), 1, 4, false);
        setRecord(tableOf("tetris", "solo"), boris, {.score = 30});
        rig.window.openBook();
        for (const QString text : {"Our family", "Ana", "Boris", "Fives: 1", "Records: 1",
                                   "Boris, Tetris. Passed: 2 / 20  ·  Average mark: 4.50  ·  Records: 1"})
            QVERIFY2(rig.texts().contains(text), qPrintable(text));
        rig.open("tetris");
        rig.window.openBook();
        QCOMPARE(focused(), "Tetris");
        QVERIFY(rig.texts().contains("Pieces placed") && rig.texts().contains("1. Not passed yet"));
        QVERIFY(turn(rig, "Next player"));
        QVERIFY(rig.texts().contains("1. Mark: 5") && rig.texts().contains("Solo: 30 points"));
    }

    static void aSolePlayerHasAReportCard() {
        Rig rig;
        passStages(rig.profile, "eat", 3);
        setRecord(tableOf("eat", "easy"), rig.profile, {.score = 3});
        rig.window.openBook();
        for (const QString text : {"Player", "Stages passed: 3", "Fives: 0", "Records: 1"})
            QVERIFY2(rig.texts().contains(text), qPrintable(text));
    }

    static void aRecordIsHeldByAllWhoShareItsFirstPlace() {
        Rig rig;
        players::rename(rig.profile, "Ana");
        const PlayerProfile boris = players::add(rig.household, "Boris", 4);
        const PlayerProfile anabela = players::add(rig.household, "Anabela", 7);
        rig.household.changeHousehold(
            tableOf("tetris", "duo").addition({.score = 9, .name = "Ana + Boris"}, {}));
        setRecord(tableOf("tetris", "solo"), boris, {.score = 5});
        setRecord(tableOf("tetris", "solo"), anabela, {.score = 5});
        setRecord(tableOf("tetris", "solo"), rig.profile, {.score = 50, .aided = true});
        setRecord({"tetris", "pick", Ranking::Fewest}, anabela, {.won = true}); // under the old rules
        QList<int> held;
        for (const Report& report : reportsOf(catalog(), rig.profile))
            held << report.records;
        QCOMPARE(held, (QList{1, 2, 1}));
        QCOMPARE(facesOf(rig.household, "Ana + Boris"), (QList{rig.profile.face(), 4}));
        QVERIFY(facesOf(rig.household, "(guest)").isEmpty());
    }

    static void everyTableIsTwoPressesAway_data() { addGameRows(); }
    static void everyTableIsTwoPressesAway() {
        QFETCH(QString, game);
        Rig rig;
        fillBook(rig, 2, std::span(findGame(game), 1));
        const GameInfo& hive = *findGame("hive");
        setRecord(hive.records(*hive.mode("daily"), clock::today().addDays(-2)), rig.profile, {.won = true});
        setRecord({"tetris", "pick", Ranking::Fewest}, rig.profile, {.won = true});
        rig.open(game);
        rig.window.openBook();
        const QStringList sections{"Marks", "Records", "Stages", "Archive"};
        const auto* spread = rig.window.findChild<GameSpread*>();
        for (const BookTable& table : tablesOf(*findGame(game), rig.profile)) {
            QVERIFY(rig.press(sections[static_cast<int>(table.section)]));
            const QList<Tile*> buttons = spread->findChildren<Tile*>();
            const auto button = std::ranges::find(buttons, table.title(), &Tile::text);
            QVERIFY(button != buttons.end() && (*button)->isVisible());
            QVERIFY(table.rows.empty() ||
                    (*button)->accessibleDescription().startsWith(table.rows.front().name));
            (*button)->click();
            QCOMPARE(spread->table()->title(), table.title());
            QCOMPARE(rowsShown(rig).size(), std::ssize(table.rows));
        }
    }

    static void aPadsKeysReachATableAndTurnTheSpreads() {
        Rig rig;
        rig.window.openBook();
        const auto press = [&rig](std::initializer_list<Qt::Key> keys) {
            for (const Qt::Key key : keys) {
                rig.key(key);
                QApplication::processEvents();
            }
        };
        press({Qt::Key_PageUp});
        QCOMPARE(focused(), "Cup");
        press({Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_Down});
        QCOMPARE(focused(), "Marks");
        press({Qt::Key_Right, Qt::Key_Space, Qt::Key_Down, Qt::Key_Down, Qt::Key_Space});
        QCOMPARE(rig.window.findChild<GameSpread*>()->table()->title(), "Highest levels without a hint");
        QVERIFY(rig.texts().contains("No records yet. Play a round!"));
    }

    static void aidsAreToldBesideAMarkABestAndARecord() {
        Rig rig;
        players::rename(rig.profile, "Ana");
        giveMark(rig.profile, *findGame("tetris"), 0, 5, true);
        setRecord(tableOf("tetris", "solo"), rig.profile, {.score = 90, .aided = true});
        setRecord(tableOf("tetris", "solo"), players::add(rig.household, "Boris", 1), {.score = 20});
        rig.open("tetris");
        rig.window.openBook();
        QVERIFY(rig.texts().contains("1. Mark: 5, with aids") &&
                rig.texts().contains("Solo: 90 points, With aids"));
        QVERIFY(rig.press("Records") && rig.press("Solo"));
        QCOMPARE(rowsShown(rig), (QStringList{"1. Boris, 20 points", "2. Ana, 90 points, With aids"}));
    }

    static void aContestNamesBothPlayers() {
        Rig rig;
        players::rename(rig.profile, "Ana");
        setRecord(tableOf("tetris", "duel"), rig.profile, {.won = true, .score = 60, .opponent = "Boris"});
        rig.window.openBook();
        QVERIFY(rig.press("Tetris") && rig.press("Records") && rig.press("Duel"));
        QVERIFY(rowsShown(rig).value(0).contains(isolated("Ana") + " – " + isolated("Boris")));
    }

    static void aTableIsClearedAfterAsking() {
        Rig rig;
        setRecord(tableOf("tetris", "solo"), rig.profile, {.score = 20});
        setRecord(tableOf("tetris", "stage-2"), rig.profile, {.score = 30});
        rig.window.openBook();
        QVERIFY(!rig.texts().contains("Clear This Table…"));
        QVERIFY(rig.press("Tetris") && rig.press("Stages") && rig.press("Clear This Table…"));
        rig.key(Qt::Key_PageDown);
        QVERIFY(rig.press("Cancel"));
        QCOMPARE(rowsShown(rig), QStringList{"1. Player, 30 points"});
        QVERIFY(rig.press("Clear This Table…") && rig.press("Clear"));
        QVERIFY(tableOf("tetris", "stage-2").read(rig.profile).empty() && !rig.texts().contains("Stages"));
        QVERIFY(rig.press("Solo"));
        QCOMPARE(rowsShown(rig), QStringList{"1. Player, 20 points"});
        QVERIFY(rig.press("Clear This Table…") && rig.press("Clear"));
        QVERIFY(rig.texts().contains("No records yet. Play a round!") &&
                !rig.texts().contains("Clear This Table…"));
    }

    static void largeTextSpreadsATableOverTwoLeavesAndLosesNoRow() {
        Rig rig;
        for (int score = 1; score <= 10; ++score)
            setRecord(tableOf("tetris", "solo"), rig.profile, {.score = score});
        rig.window.openBook();
        QVERIFY(rig.press("Tetris") && rig.press("Records") && rig.press("Solo"));
        const QStringList all = rowsShown(rig);
        QCOMPARE(all.size(), 10);
        rig.profile.set(settings::kTextPercent, 150);
        QTRY_COMPARE(rowsShown(rig), all.first(5));
        QVERIFY(turn(rig, "Next page"));
        QCOMPARE(rowsShown(rig), all.last(5));
    }

    static void fullScreenHasAWayOut() {
        Rig rig;
        rig.window.openBook();
        rig.key(Qt::Key_F11);
        QVERIFY(rig.window.isFullScreen() && rig.pressNamed("leave-full-screen"));
        QVERIFY(!rig.window.isFullScreen());
    }

    static void nothingIsClippedTinyOrEnglish_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("percent");
        QTest::addColumn<int>("players");
        QTest::newRow("eight, large text") << "ru" << MainWindow::kSmallest << 150 << 8;
        if (kSanitized)
            return;
        QTest::newRow("eight") << "mk" << MainWindow::kSmallest << 100 << 8;
        QTest::newRow("three, large window") << "ru" << QSize(1920, 1080) << 150 << 3;
        QTest::newRow("one") << "ru" << MainWindow::kSmallest << 100 << 1;
    }

    static void nothingIsClippedTinyOrEnglish() {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        QFETCH(int, percent);
        QFETCH(int, players);
        Rig rig(language);
        fillBook(rig, players, catalog());
        rig.resize(size);
        rig.profile.set(settings::kTextPercent, percent);
        QTRY_COMPARE(textScale(), percent / 100.0);
        rig.window.openBook();
        const double leastPixels = 20.0 * size.height() / 1080;
        QStringList faults = faultsOnScreen(rig, leastPixels);
        for (const GameInfo& game : catalog()) {
            QVERIFY(rig.press(game.title()));
            for (const Text& section : {PHRASE("Records", "Marks"), PHRASE("Records", "Stages"),
                                        PHRASE("Records", "Records"), game.modes.back().title})
                if (rig.texts().contains(section()) && rig.press(section()))
                    faults << faultsOnScreen(rig, leastPixels);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }
};

const bool kRecordBookAdded = addSuite<RecordBookTest>("record_book");

} // namespace petka::test

#include "record_book_test.moc"
