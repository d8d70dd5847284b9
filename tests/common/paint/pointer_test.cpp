#include "games/bubbles/view/bubbles_form.h"
#include "games/eat/view/eat_form.h"
#include "games/hive/view/hive_form.h"
#include "tests/support/rig.h"

namespace petka::test {

/// What is under the pointer is what is hit. CTest runs this at three pixel ratios.
class PointerTest : public QObject {
    Q_OBJECT

    static QColor colourAt(const Rig& rig, QPointF world) {
        const Viewport viewport = rig.playfield().viewport();
        return rig.playfield().grab().toImage().pixelColor(
            (viewport.toWidget(world) * viewport.pixelRatio()).toPoint());
    }

private slots:
    static void initTestCase_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("wide") << QSize(1300, 580);
        QTest::newRow("tall") << QSize(800, 1000);
        QTest::newRow("full HD") << QSize(1920, 1080);
    }

    static void theRimOfABalloon() {
        QFETCH_GLOBAL(QSize, size);
        Rig rig;
        rig.resize(size);
        for (const auto& [offset, hit] : {std::pair{22.0, false}, {18.5, true}}) {
            const auto& round = modelOf<bubbles::Park>(rig.start<bubbles::BubblesForm>("bubbles").game());
            const QPointF at = toPoint(round.balloons().back().centre) + QPointF(offset, 0);
            QCOMPARE(colourAt(rig, at).saturation() > 100, hit);
            rig.click(at);
            rig.play(10ms);
            QCOMPARE(round.popped(), hit ? 1 : 0);
        }
    }

    static void theCornerOfAHexagon() {
        QFETCH_GLOBAL(QSize, size);
        for (const auto& [radii, hit] : {std::pair{0.97, true}, {1.03, false}}) {
            Rig rig;
            rig.resize(size);
            const hive::LevelScreen& screen = rig.start<hive::HiveForm>("hive").level();
            const hive::CombGeometry& geometry = screen.board().geometry();
            const hive::Cell top = screen.attempt().board().level().comb.cells().first();
            rig.click(hive::BoardPainter::trayPosition(0));
            rig.click(geometry.centreOf(top) - QPointF(0, radii * geometry.radius()));
            QCOMPARE(screen.attempt().board().slot(top).bee.has_value(), hit);
        }
    }

    static void theWhiteBallIsUnderThePointer() {
        QFETCH_GLOBAL(QSize, size);
        Rig rig;
        rig.resize(size);
        const auto& round = modelOf<eat::Round>(rig.start<eat::EatForm>("eat").game());
        const QPointF target = toPoint(round.player().centre) + QPointF(70, -40);
        rig.point(toPoint(round.player().centre));
        rig.point(target);
        rig.play(10ms);
        QVERIFY(QLineF(toPoint(round.player().centre), target).length() < 0.01);
        QVERIFY(colourAt(rig, target - QPointF(18.5, 0)).lightness() > 180);
        QVERIFY(colourAt(rig, target - QPointF(22, 0)).lightness() < 100);
    }
};

const bool kPointerAdded = addSuite<PointerTest>("pointer");

} // namespace petka::test

#include "pointer_test.moc"
