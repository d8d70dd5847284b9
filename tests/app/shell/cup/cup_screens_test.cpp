#include "common/game/cards/live_help.h"
#include "common/storage/player_aids.h"
#include "common/storage/settings.h"
#include "tests/app/shell/cup/cup_rig.h"
#include "tests/support/inspection.h"

namespace petka::test {

/// The look of the cup's screens. With PETKA_SCREENSHOTS set to a folder, a picture of each is left there.
class CupScreensTest : public QObject {
    Q_OBJECT

    static void look(CupRig& rig, const QString& name) {
        const QStringList faults = faultsOnScreen(rig, rig.window.height() < 1000 ? 11 : 20);
        keepScreenshot(rig.window, QString("cup-%1-%2").arg(QTest::currentDataTag(), name));
        QVERIFY2(faults.isEmpty(), qPrintable(name + ": " + faults.join("; ")));
    }

private slots:
    static void everyScreenFits_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("textPercent");
        QTest::addColumn<int>("players");
        QTest::addColumn<bool>("together");
        QTest::newRow("ru-580-large") << "ru" << MainWindow::kSmallest << 150 << 8 << false;
        if (kSanitized)
            return;
        QTest::newRow("mk-580") << "mk" << MainWindow::kSmallest << 100 << 8 << true;
        QTest::newRow("mk-1080") << "mk" << QSize(1920, 1080) << 100 << 2 << false;
        QTest::newRow("ru-1080-large") << "ru" << QSize(1920, 1080) << 150 << 4 << false;
    }
    static void everyScreenFits() {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        QFETCH(int, textPercent);
        QFETCH(int, players);
        QFETCH(bool, together);
        CupRig rig(language);
        rig.addFamily(
            QStringList{"Александра", QString(24, u'Щ'), "Баба Вера", "Ѓорѓи", "Мила", "Тато", "Мама", "Дедо"}
                .first(players));
        for (const PlayerProfile& player : players::all(rig.household)) {
            player.set(settings::kTextPercent, textPercent);
            player.set(settings::kReducedMotion, true);
        }
        setAids(players::all(rig.household).back(), kAllAids);
        rig.resize(size);
        saveCupAt(rig.household, "paper-chase", {.events = 3, .together = together});
        rig.window.openCup();
        look(rig, "waiting");
        rig.pressMain();
        look(rig, "opening");
        rig.window.cupPage()->showHelp();
        look(rig, "rules");
        rig.page().cards().closeAll();
        QSet<QString> seen;
        while (rig.screen() != "podium") {
            const QString screen = rig.screen() + (rig.cup().over() ? "-last" : "");
            if (!seen.contains(screen) && rig.cup().heat().begun()) {
                seen << screen;
                look(rig, screen);
                if (screen == "standings" || screen == "turn") {
                    screen == "turn" ? rig.form().pause()
                                     : void(rig.press(PHRASE("Players", "Who is playing?")()));
                    look(rig, screen + "-card");
                    rig.page().cards().closeAll();
                }
            }
            if (rig.screen() == "turn") {
                rig.play(RoundRunner::kCountdown + 50ms);
                rig.playLikeAPerson(std::chrono::seconds(3 + rig.cup().turnsToPlay().front().entrant));
                rig.runner()->abandon();
                emit rig.runner()->ended();
            } else {
                rig.pressMain();
            }
        }
        look(rig, "podium");
        rig.pressMain();
        look(rig, "entry");
        for (int visitors = 0; visitors < 4; ++visitors)
            QVERIFY(rig.pressNamed("visitor"));
        look(rig, "entry-visitors");
        rig.window.openBook();
        QVERIFY(rig.press(PHRASE("Cup", "Cup")()));
        look(rig, "book");
    }

    static void everyEventOpensAndPlays_data() {
        QTest::addColumn<QString>("language");
        for (int index = 0; const Stage& event : builtInEvents())
            if (++index % 4 == 0 || !kSanitized)
                QTest::newRow(event.key.c_str()) << (index % 2 == 0 ? "ru" : "mk");
    }
    static void everyEventOpensAndPlays() {
        QFETCH(QString, language);
        CupRig rig(language);
        rig.addFamily({"Ана", "Бојан"});
        rig.resize(MainWindow::kSmallest);
        saveCupAt(rig.household, QTest::currentDataTag());
        rig.window.openCup();
        rig.pressMain();
        auto* demonstration = static_cast<LiveHelp*>(rig.page().findChild<QWidget*>("live-help"));
        for (int tenth = 0; tenth < 25; ++tenth)
            demonstration->advance(100ms);
        look(rig, "0-opening");
        rig.pressMain();
        look(rig, "1-hand-over");
        rig.pressMain();
        const std::unique_ptr<AnyRound> twin = rig.form().info().rules.start(rig.form().launch().setup);
        for (const char* name : {"2-play", "3-play", "4-play"}) {
            for (int tenth = 0; tenth < 55 && rig.form().inPlay(); ++tenth) {
                for (int step = 0; step < kStepsPerSecond / 10; ++step) {
                    const Input input = twin->computerInput();
                    twin->step(input);
                    rig.runner()->step(input);
                }
                emit rig.runner()->framed(0.1);
            }
            look(rig, name);
        }
        QVERIFY(rig.runner()->round().result().sides.front().merit > 0);
    }
};

const bool kCupScreensAdded = addSuite<CupScreensTest>("cup_screens");

} // namespace petka::test

#include "cup_screens_test.moc"
