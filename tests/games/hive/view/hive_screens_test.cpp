#include "common/input/gamepads.h"
#include "common/storage/player_aids.h"
#include "common/storage/settings.h"
#include "common/widgets/zoom.h"
#include "games/hive/model/level_text.h"
#include "tests/games/hive/view/hive_play.h"
#include "tests/support/inspection.h"
#include "tests/support/stored.h"
#include "tests/support/virtual_pad.h"

namespace petka::test {

/// The Hive's screens and cards: Continue, the pad, pictures on buttons, and enlarged text.
class HiveScreensTest : public QObject, HivePlay {
    Q_OBJECT

    static QString focusedText() { return QApplication::focusWidget()->property("text").toString(); }

    /// Wanders with the direction pad until the button has the focus, and presses it.
    static bool pressByPad(VirtualPad& pad, const QString& text) {
        Random random(3);
        for (int press = 0; press < 3000 && focusedText() != text; ++press)
            pad.tap(
                random.pick(std::array{SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                       SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}));
        if (focusedText() != text)
            return false;
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        return true;
    }

    /// Returns the faults of the screen, and leaves a picture of it in the folder PETKA_SCREENSHOTS.
    static QStringList faultsOf(Rig& rig, const QString& screen) {
        QStringList faults = faultsOnScreen(rig);
        for (const QPushButton* button : rig.form().findChildren<QPushButton*>())
            if (button->isVisible() && button->icon().isNull())
                faults << "no picture: " + button->text();
        const QWidget* top = rig.card().isEmpty() ? rig.form().body() : rig.form().cards().top();
        if (rig.form().showsPlay() && textScaleOf(*top) < 1.4)
            faults << QString("text at %1").arg(textScaleOf(*top));
        keepScreenshot(rig.window, QString("hive-%1-%2").arg(QTest::currentDataTag(), screen));
        return faults.replaceInStrings(QRegularExpression("^"), screen + ": ");
    }

    static void beginLevelAndPuzzle(Rig& rig) {
        rig.start("hive", "1");
        drop(rig, puzzle(rig).solutions.first.front());
        rig.start("hive", "easy");
        QTRY_VERIFY_WITH_TIMEOUT(puzzle(rig).ranked(), kPatienceMs);
    }

private slots:
    static void initTestCase() { Gamepads::all().start(); }
    static void cleanupTestCase() { Gamepads::all().stop(); }

    static void theHomePagesContinueContinuesOrAsksWhich() {
        Rig rig;
        rig.start("hive", "1");
        drop(rig, puzzle(rig).solutions.first.front());
        Rig second("en", rig.savedFolder());
        QVERIFY(second.pressNamed("continue-hive") && second.form().inPlay());
        QCOMPARE(hive(second).level().attempt().board().drops().size(), 1U);

        second.start("hive", "easy");
        QVERIFY(shows(second, "Easy puzzle"));
        Rig third("en", second.savedFolder());
        QVERIFY(third.pressNamed("continue-hive"));
        QCOMPARE(third.card(), "waiting");
        QVERIFY(third.press("Cancel"));
        QCOMPARE(third.texts().count("Continue"), 1);
        QVERIFY(continueWith(third, "Level 1"));
        QCOMPARE(hive(third).level().attempt().board().drops().size(), 1U);
    }

    static void aPadPencilsAndReachesTheButtonsOfALevel() {
        Rig rig;
        VirtualPad pad;
        rig.open("hive").playStage(0);
        const hive::Attempt& attempt = hive(rig).level().attempt();
        pad.tap(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
        QCOMPARE(attempt.marks().crosses.size(), 1);
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(attempt.board().drops().size(), 1U);
        QVERIFY(pressByPad(pad, "Undo") && attempt.board().drops().empty());
        QVERIFY(pressByPad(pad, "Show Me") && pressByPad(pad, "Show Me"));
        QVERIFY(hive(rig).level().board().computerPlays());
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        QVERIFY(hive(rig).level().board().takesInput());
    }

    static void aPadMakesALevelAndReachesTheShelf() {
        Rig rig;
        VirtualPad pad;
        rig.open("hive");
        QVERIFY(pressByPad(pad, "Editor"));
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        QVERIFY(pressByPad(pad, "Add this bee (key 5)"));
        QVERIFY(hive(rig).editor().draft().whole());
        for (int press = 0; press < 6; ++press)
            pad.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        QVERIFY(pressByPad(pad, "Workshop") && rig.window.workshopPage() != nullptr);
    }

    static void aPadReachesTheCalendarsButtons() {
        Rig rig;
        VirtualPad pad;
        rig.open("hive");
        QVERIFY(pressByPad(pad, "Daily puzzle"));
        for (const auto button :
             {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A})
            pad.tap(button);
        QCOMPARE(rig.card(), "day-table");
    }

    static void everyScreenHoldsEnlargedText_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::newRow("ru-small") << "ru" << QSize(800, 580);
        QTest::newRow("mk-small") << "mk" << QSize(800, 580);
        QTest::newRow("ru-large") << "ru" << QSize(1920, 1080);
    }
    static void everyScreenHoldsEnlargedText() {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        const auto resetScale = qScopeGuard([] { setTextScale(1); });
        Rig rig(language);
        rig.resize(size);
        rig.profile.set(settings::kTextPercent, 150);
        setAids(rig.profile, {.noHurry = true});
        passHiveLevels(rig.profile, 31, kTopMark);
        passHiveLevels(rig.profile, 37);
        QStringList faults;
        const auto look = [&](const QString& screen) { faults << faultsOf(rig, screen); };
        rig.open("hive").playStage(33);
        for (int second = 0; second < 300 && !rig.form().findChild<QWidget*>("dead-end")->isVisible();
             ++second) {
            hive(rig).level().passSecond();
            rig.key(Qt::Key_H);
        }
        hive(rig).level().board().advance(2);
        look("dead-end");

        beginLevelAndPuzzle(rig);
        look("fresh");
        GameForm& form = rig.form();
        form.showTitle();
        look("title");
        for (const char* tile : {"continue", "daily", "fresh", "original"}) {
            form.cards().closeAll();
            QVERIFY(rig.pressNamed(QString("choice-") + tile));
            look(QString("tile-") + tile);
        }
        QVERIFY(rig.press(PHRASE("Hive", "PLAY")()));
        look("select");
        form.showMap(30);
        look("map");
        form.showHelp();
        look("help");
        form.showMe(36);
        look("showing");
        form.playStage(36);
        rig.playOut();
        look("passed");
        rig.start("hive", "daily");
        QTRY_VERIFY_WITH_TIMEOUT(puzzle(rig).timed(), kPatienceMs);
        rig.playOut();
        look("solved");
        paste(rig, QString::fromStdString(hive::levelText(hive::campaignLevel(200))).repeated(2));
        QTRY_VERIFY_WITH_TIMEOUT(puzzle(rig).hasNext(), kPatienceMs);
        drop(rig, {0, puzzle(rig).solutions.first.back().cell});
        rig.key(Qt::Key_H);
        look("hint");
        rig.key(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(shows(rig, PHRASE("Hive", "Exactly one solution")()));
        look("editor");
        form.showTitle();
        paste(rig, "bees: -\no.o");
        look("question");
        QVERIFY(rig.press(PHRASE("Hive", "Give Up")()));
        QTRY_COMPARE_WITH_TIMEOUT(rig.card(), "problem", kPatienceMs);
        look("problem");
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

const bool kHiveScreensAdded = addSuite<HiveScreensTest>("hive_screens");

} // namespace petka::test

#include "hive_screens_test.moc"
