#include "app/cli/catalog.h"
#include "common/storage/settings.h"
#include "tests/support/rig.h"
#include "tests/support/suite.h"

#include <QBackingStore>

namespace petka::test {

/// A game repaints only what has changed from frame to frame, in every mode and stage.
class RepaintTest : public QObject {
    Q_OBJECT

    static QImage onScreen(const Rig& rig) {
        QApplication::sendPostedEvents();
        return static_cast<QImage*>(rig.window.backingStore()->paintDevice())->copy();
    }

private slots:
    static void itLeavesTheSamePictureAsPaintingAll_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("mode");
        const QMap<QString, Rules> games = realTimeGames();
        int row = 0;
        for (const auto [game, rules] : games.asKeyValueRange())
            for (const auto& [mode, scoring, stage] : rules.modes)
                if (!kSanitized || row++ % 4 == 0)
                    QTest::addRow("%s %s", qPrintable(game), mode.c_str())
                        << game << QString::fromStdString(mode);
    }

    static void itLeavesTheSamePictureAsPaintingAll() {
        QFETCH(QString, game);
        QFETCH(QString, mode);
        Rig rig("mk");
        rig.profile.set(settings::ownFullScreen(game), false);
        rig.resize({853, 611});
        rig.start(game, mode, 1, true);
        rig.play(mode.startsWith("stage") ? 4s : 500ms);
        for (int frame = 0; frame < 30; ++frame) {
            rig.play(34ms);
            QApplication::sendPostedEvents();
        }
        const QImage patched = onScreen(rig);
        rig.playfield().update();
        QCOMPARE(patched, onScreen(rig));
    }

    static void soDoesACloseUp_data() { addStageGameRows(); }
    static void soDoesACloseUp() {
        QFETCH(QString, game);
        const QMap<QString, QString> bosses{
            {"adventures", "stage-4"}, {"bubbles", "stage-10"}, {"eat", "stage-12"}, {"tetris", "stage-5"}};
        Rig rig;
        rig.resize({853, 611});
        rig.start(game, bosses[game], 1, true);
        for (int frame = 0; frame < 600 && rig.runner()->phase() == RoundRunner::Phase::Running; ++frame)
            rig.play(100ms, 10);
        for (int frame = 0; frame < 30; ++frame) {
            rig.play(34ms);
            QApplication::sendPostedEvents();
        }
        QVERIFY(rig.playfield().camera().zoom() > 1 && !rig.playfield().camera().isMoving());
        const QImage patched = onScreen(rig);
        rig.playfield().update();
        QCOMPARE(patched, onScreen(rig));
    }
};

const bool kRepaintAdded = addSuite<RepaintTest>("repaint");

} // namespace petka::test

#include "repaint_test.moc"
