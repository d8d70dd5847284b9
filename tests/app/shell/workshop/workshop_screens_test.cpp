#include "common/widgets/zoom.h"
#include "tests/app/shell/workshop/workshop_rig.h"
#include "tests/support/inspection.h"

namespace petka::test {

/// Every screen and card of the workshop, in the smallest window.
class WorkshopScreensTest : public QObject {
    Q_OBJECT

private slots:
    static void nothingIsClippedTinyOrEnglish_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("textPercent");
        for (const QString& code : translations()) {
            if (!kSanitized)
                QTest::newRow(qPrintable(code)) << code << 100;
            if (!kSanitized || code == "ru")
                QTest::newRow(qPrintable(code + "-large")) << code << 150;
        }
    }

    static void nothingIsClippedTinyOrEnglish() {
        QFETCH(QString, language);
        QFETCH(int, textPercent);
        WorkshopRig rig(language);
        players::rename(rig.ana, "Ана");
        players::rename(rig.bojan, "Бојан");
        rig.ana.set(settings::kTextPercent, textPercent);
        rig.resize({800, 580});
        QStringList faults;
        const auto look = [&](const QString& screen) {
            faults << faultsOnScreen(rig, 11).replaceInStrings(QRegularExpression("^"), screen + ": ");
            keepScreenshot(rig.window, QString("workshop-%1-%2").arg(QTest::currentDataTag(), screen));
        };
        for (const QString game : {"adventures", "bubbles", "eat", "tetris"}) {
            rig.make(game);
            look(game);
            for (const char* button :
                 {"goal", "place", "waves", "twists", "music", "marks", "more-brushes"}) {
                QVERIFY(rig.pressNamed(button));
                look(game + '-' + button);
                rig.window.workshopPage()->cards().closeAll();
            }
        }
        for (const char* button : {"name", "to-shelf", "more"}) {
            rig.window.workshopPage()->cards().closeAll();
            QVERIFY(rig.pressNamed(button));
            look(button);
        }
        QVERIFY(rig.press(PHRASE("Workshop", "Start from a Copy…")()));
        look("copies");
        rig.window.workshopPage()->cards().closeAll();
        rig.window.workshopPage()->showHelp();
        look("help");
        rig.window.workshopPage()->cards().closeAll();
        rig.drag({3, 15}, {6, 15});
        QVERIFY(rig.pressNamed("play"));
        look("fault");
        rig.make("adventures");
        rig.passInEditor();
        look("passed");
        QVERIFY(rig.pressNamed("shelve"));
        look("stage");
        rig.window.openWorkshop();
        look("shelf");
        QVERIFY(rig.pressNamed("pack") && rig.pressNamed("stage-" + family_shelf::idOf(starterOf("eat"))));
        look("packing");
        QVERIFY(rig.pressNamed("pack"));
        rig.paste(QString::fromStdString(outsidersStage("eat", "Бара") + outsidersStage("tetris", "Кула"))
                      .replace("Vera", "Вера")
                      .toStdString());
        look("received");
        rig.window.switchTo(rig.bojan);
        look("news");
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

const bool kWorkshopScreensAdded = addSuite<WorkshopScreensTest>("workshop_screens");

} // namespace petka::test

#include "workshop_screens_test.moc"
