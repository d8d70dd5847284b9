#include "common/storage/settings.h"
#include "tests/support/rig.h"
#include "tests/support/suite.h"

#include <QBackingStore>

namespace petka::test {

/// The shake of the playfield at a hit.
class ShakeTest : public QObject {
    Q_OBJECT

    static QImage onScreen(const QWidget& window) {
        QApplication::sendPostedEvents();
        return static_cast<QImage*>(window.backingStore()->paintDevice())->copy();
    }

private slots:
    static void itMovesThePictureAndPaintsEveryPixel() {
        QColor colour = Qt::white;
        Playfield field({0, 0, 400, 300}, [&colour](Canvas& canvas) {
            canvas.fill(canvas.viewport().visible(), colour);
            canvas.fill({100, 100, 50, 50}, Qt::red);
        });
        field.resize(800, 600);
        field.show();
        QVERIFY(QTest::qWaitForWindowExposed(&field));
        const QPointF pointed = field.viewport().toWorld({10, 10});
        QSet<int> leftEdges;
        int frames = 0;
        field.moveCamera([](Camera& camera) { camera.shake(0.5, {1, 0}); });
        for (; field.camera().isMoving(); ++frames) {
            colour = QColor(0, frames, 255); // so that a pixel of an earlier frame would show
            field.refreshChanges();
            const QImage shown = onScreen(field);
            const std::span pixels(reinterpret_cast<const QRgb*>(shown.constBits()), shown.sizeInBytes() / 4);
            QCOMPARE(std::ranges::count(pixels, colour.rgb()), 800 * 600 - 100 * 100);
            leftEdges << static_cast<int>((std::ranges::find(pixels, qRgb(255, 0, 0)) - pixels.begin()) %
                                          800);
            QCOMPARE(field.viewport().toWorld({10, 10}), pointed);
            field.moveCamera([](Camera& camera) { camera.advance(1.0 / 60); });
        }
        QVERIFY(frames < 20 && leftEdges.size() > 4);
        QVERIFY(std::ranges::all_of(leftEdges, [](int edge) { return std::abs(edge - 200) <= 9; }));
    }

    static void aZoomEnlargesTheSceneAndLeavesTheOverlay() {
        Playfield field({0, 0, 400, 300}, [](Canvas& canvas) {
            canvas.fill(canvas.viewport().visible(), Qt::white);
            canvas.fill({180, 130, 40, 40}, Qt::red);
            canvas.beginOverlay();
            canvas.fill({0, 0, 20, 20}, Qt::blue);
        });
        field.resize(400, 300);
        field.moveCamera([](Camera& camera) {
            camera.moveIn({200, 150}, 2);
            camera.advance(5);
        });
        const QImage shown = field.grab().toImage();
        QCOMPARE(shown.pixelColor(165, 115), QColor(Qt::red));
        QCOMPARE(shown.pixelColor(155, 105), QColor(Qt::white));
        QCOMPARE(shown.pixelColor(19, 19), QColor(Qt::blue));
        QCOMPARE(shown.pixelColor(21, 21), QColor(Qt::white));
    }

    static void aPlayfieldTooLargeToZoomKeepsItsScale() {
        Playfield field({0, 0, 384, 216}, [](Canvas& canvas) {
            canvas.fill(canvas.viewport().visible(), Qt::white);
            canvas.fill({182, 98, 20, 20}, Qt::red);
        });
        field.resize(3840, 2160);
        const QImage before = field.grab().toImage();
        field.moveCamera([](Camera& camera) {
            camera.moveIn({192, 108}, 2);
            camera.advance(5);
        });
        QVERIFY(!field.canZoom());
        QCOMPARE(field.grab().toImage(), before);
    }

    static void aHitShakesAndLeavesNoTrace_data() { addGameRows(true); }
    static void aHitShakesAndLeavesNoTrace() {
        QFETCH(QString, game);
        QSet<QString> states;
        for (const auto& [percent, reducedMotion, shakes] :
             {std::tuple{100, false, true}, {0, false, false}, {100, true, false}}) {
            Rig rig;
            rig.profile.set(settings::kShakePercent, percent);
            rig.profile.set(settings::kReducedMotion, reducedMotion);
            rig.start(game);
            rig.play(100ms);
            const QImage still = onScreen(rig.window);
            static_cast<RealTimeForm&>(rig.form()).director().answer({.shake = 1});
            QCOMPARE(onScreen(rig.window) != still, shakes);
            for (int frame = 0; frame < 8; ++frame) {
                rig.play(34ms);
                QApplication::sendPostedEvents();
            }
            QVERIFY(!rig.playfield().camera().isMoving());
            const QImage patched = onScreen(rig.window);
            rig.playfield().update();
            QCOMPARE(patched, onScreen(rig.window));
            states << QString::fromStdString(rig.state());

            static_cast<RealTimeForm&>(rig.form()).director().answer({.shake = 1});
            rig.form().pause();
            QVERIFY(!rig.playfield().camera().isMoving());
        }
        QCOMPARE(states.size(), 1);
    }
};

const bool kShakeAdded = addSuite<ShakeTest>("shake");

} // namespace petka::test

#include "shake_test.moc"
