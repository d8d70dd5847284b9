#include "common/storage/settings.h"
#include "tests/support/rig.h"
#include "tests/support/suite.h"

#include <set>

namespace petka::test {

/// An event sounds from the side of the screen on which it happens.
class PanTest : public QObject {
    Q_OBJECT

private slots:
    static void aShotAndAPieceSoundFromTheirSide() {
        Rig rig;
        rig.start("bubbles");
        const QRectF shown = rig.playfield().viewport().visible();
        for (const double side : {-0.5, 0.5}) {
            rig.click(shown.center() + QPointF(side * shown.width() / 2, 0));
            QVERIFY(std::abs(rig.sound.lastPan() - 0.6 * side) < 0.1);
            rig.play(1s);
        }
        rig.start("tetris", "solo");
        rig.key(Qt::Key_Left);
        const double first = rig.sound.lastPan();
        rig.play(100ms);
        rig.key(Qt::Key_Right);
        QVERIFY(rig.sound.lastPan() > first);
    }

    static void everyGameUsesBothSidesUnlessTheSoundIsMono_data() { addGameRows(true); }
    static void everyGameUsesBothSidesUnlessTheSoundIsMono() {
        QFETCH(QString, game);
        for (const bool mono : {false, true}) {
            Rig rig;
            rig.profile.set(settings::kMonoSound, mono);
            std::set<double> pans;
            for (const char* mode : {"", "stage-2"}) {
                rig.start(game, mode, 1, true);
                for (int frame = 0; frame < 200; ++frame) {
                    rig.play(100ms, 10);
                    pans.insert(rig.sound.lastPan());
                }
            }
            QCOMPARE(*pans.begin() < 0, !mono);
            QCOMPARE(*pans.rbegin() > 0, !mono);
            QVERIFY(*pans.begin() >= -0.6 && *pans.rbegin() <= 0.6);
        }
    }
};

const bool kPanAdded = addSuite<PanTest>("pan");

} // namespace petka::test

#include "pan_test.moc"
