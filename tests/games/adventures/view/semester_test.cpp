#include "common/storage/player_aids.h"
#include "common/storage/progress.h"
#include "games/adventures/view/adventures_form.h"
#include "games/adventures/view/art/boon_art.h"
#include "games/adventures/view/art/weapons.h"
#include "games/adventures/view/semester/semester_cards.h"
#include "tests/support/inspection.h"
#include "tests/support/manual_clock.h"
#include "tests/support/pictures.h"

namespace petka::test {

class SemesterTest : public QObject {
    Q_OBJECT

    using Semester = adventures::Semester;

    ManualClock clock_;

    static const Semester& semesterOf(const Rig& rig) {
        return static_cast<adventures::AdventuresForm&>(rig.form()).game().as<Semester>();
    }

    static void count(const Rig& rig, const std::string& total) {
        rig.profile.set(progress::total("adventures", QString::fromStdString(total)), 1);
    }

    static void openStartCard(Rig& rig) {
        rig.open("adventures").showTitle();
        QVERIFY(rig.press(findGame("adventures")->mode("semester")->title()));
        QCOMPARE(rig.card(), "start");
    }

    /// Plays as the computer would, until `done` or the end of the round.
    static void playUntil(const Rig& rig, const std::function<bool(const Semester&)>& done) {
        adventures::SemesterComputer computer(1);
        while (!done(semesterOf(rig)) && rig.form().inPlay() &&
               rig.form().status().steps < stepsInSeconds(900))
            rig.runner()->step(computer.decide(semesterOf(rig)));
    }

    static void inspect(Rig& rig, const QString& name) {
        QApplication::processEvents();
        keepScreenshot(rig.window, "semester-" + name + '-' + QTest::currentDataTag());
        QCOMPARE(faultsOnScreen(rig), QStringList());
    }

private slots:
    static void everyUpgradeHasAPictureAndShowsInPlay() {
        using namespace adventures;
        // These change the number, the size or the path of shots, or add companions.
        const QStringList plainToSee{"carbon-paper", "capitals", "snowball", "echo", "paper-clips", "duck"};
        for (const Boon* boon : allBoons()) {
            Build build;
            build.take(*boon);
            QVERIFY2(hasPicture(*boon), boon->id.c_str());
            QVERIFY2(boon->worn != Boon::Worn::Nowhere || shotLookOf(build) != 0 ||
                         plainToSee.contains(boon->id.c_str()),
                     boon->id.c_str());
        }
    }

    static void aWinOpensTheNextTermAndNoMore() {
        Rig rig;
        openStartCard(rig);
        QVERIFY(rig.pressNamed("harder") && rig.texts().contains("Term 1 / 11"));
        count(rig, Semester::wonTotal(1));
        openStartCard(rig);
        QVERIFY(rig.texts().contains("Term 2 / 11"));
        QVERIFY(rig.pressNamed("easier") && rig.pressNamed("harder") && rig.pressNamed("harder") &&
                rig.press("Start Game"));
        QCOMPARE(semesterOf(rig).order().term, 2);
    }

    static void anotherPlayerCanEnterTheSeed() {
        const QTemporaryDir folder;
        Seed seed = 0;
        {
            Rig rig("en", folder.path());
            openStartCard(rig);
            QVERIFY(rig.press("Start Game"));
            seed = semesterOf(rig).order().seed;
            QVERIFY(seed < 1'000'000);
            rig.runner()->abandon();
        }
        Rig rig("en", folder.path());
        openStartCard(rig);
        QVERIFY(rig.pressNamed("last-seed") && rig.press("Start Game"));
        QCOMPARE(semesterOf(rig).order().seed, seed);

        rig.runner()->abandon();
        openStartCard(rig);
        QTest::keyClicks(rig.form().cards().top()->findChild<QLineEdit*>("seed"), " 012 x345");
        QVERIFY(rig.press("Start Game"));
        QCOMPARE(semesterOf(rig).order().seed, 12345U);
    }

    static void aRunIsContinuedInItsHallAndRankedWithItsFindsInTheNotebook() {
        const QTemporaryDir folder;
        std::string state;
        {
            Rig rig("en", folder.path());
            rig.start("adventures", "semester", 3);
            playUntil(rig, [](const Semester& semester) {
                return semester.order().index == 2 && !semester.hall().doors.empty();
            });
            state = rig.state();
        }
        Rig rig("en", folder.path());
        rig.open("adventures");
        QVERIFY(rig.press("Continue"));
        QCOMPARE(rig.state(), state);
        const adventures::Boon* found = semesterOf(rig).build().held().at(0).boon;
        const int score = rig.form().status().score;
        rig.runner()->abandon();
        const GameInfo& game = *findGame("adventures");
        QCOMPARE(game.best(rig.profile, *game.mode("semester")), points(score));

        openStartCard(rig);
        QVERIFY(rig.press("Notebook") && rig.pressNamed(QString::fromStdString(found->id)));
        QVERIFY(
            rig.form().findChild<QLabel*>("explanation")->text().startsWith(found->name.at("en").c_str()));
        QVERIFY(rig.pressNamed("sports-day") && rig.texts().contains("Not found yet"));
    }

    static void eachExamEnters() {
        Rig rig;
        setAids(rig.profile, kAllAids.atFullPace());
        rig.start("adventures", "semester", 2);
        for (int month = 0; month < 2; ++month) {
            playUntil(rig, [month](const Semester& semester) {
                return semester.order().month() == month && semester.fight().boss() != nullptr &&
                       semester.fight().boss()->present();
            });
            rig.play(100ms);
            QCOMPARE(rig.runner()->phase(), RoundRunner::Phase::Interlude);
            rig.play(Director::kEntrance);
            QCOMPARE(rig.runner()->phase(), RoundRunner::Phase::Running);
        }
    }

    static void itsCardsFitTheSmallestWindow_data() {
        QTest::addColumn<QString>("language");
        for (const QString& language : translations())
            QTest::newRow(qPrintable(language)) << language;
    }

    static void itsCardsFitTheSmallestWindow() {
        QFETCH(QString, language);
        Rig rig(language);
        rig.resize(MainWindow::kSmallest);
        players::add(rig.household, "Мила", 2);
        rig.start("adventures", "semester", 2);
        playUntil(rig, [](const Semester& semester) { return !semester.build().combinations().empty(); });
        rig.key(Qt::Key_Escape);
        inspect(rig, "pause");
        rig.form().showHelp(HelpPage::Mode);
        inspect(rig, "help");
        rig.form().cards().closeAll();
        playUntil(rig, [](const Semester& semester) { return semester.order().index == 7; });
        for (int step = 0; step < stepsInSeconds(200) && rig.form().inPlay(); ++step)
            rig.runner()->step({});
        rig.playOut();
        QCOMPARE(rig.card(), "result");
        inspect(rig, "result");
        count(rig, Semester::wonTotal(3));
        openStartCard(rig);
        inspect(rig, "start");
        for (const adventures::Boon* boon : adventures::allBoons())
            adventures::noteFind(rig.profile, *boon);
        adventures::openNotebook(rig.form());
        inspect(rig, "notebook");
    }
};

const bool kSemesterAdded = addSuite<SemesterTest>("semester");

} // namespace petka::test

#include "semester_test.moc"
