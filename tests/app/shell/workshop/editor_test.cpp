#include "common/storage/stage_drafts.h"
#include "tests/app/shell/workshop/workshop_rig.h"
#include "tests/support/virtual_pad.h"

#include <QSlider>

namespace petka::test {

/// The stage editor, by the mouse, the keys and a pad.
class EditorTest : public QObject {
    Q_OBJECT

    static QString rowOf(const WorkshopRig& rig, int row) {
        return QString::fromStdString(rig.bench().grid().lines().at(row));
    }
    static QString focusedName() { return QApplication::focusWidget()->objectName(); }

    /// Presses the slider at one share of its width, and lets it go at another.
    static void slide(WorkshopRig& rig, const QString& name, double from, double to) {
        const QWidget* slider = rig.shown(name);
        const auto pointAt = [&](double share) {
            return slider->mapTo(&rig.window, QPoint(qRound(share * slider->width()), slider->height() / 2));
        };
        const QPoint end = pointAt(to);
        QTest::mousePress(rig.window.windowHandle(), Qt::LeftButton, {}, pointAt(from));
        QTest::mouseMove(rig.window.windowHandle(), end);
        QTest::mouseRelease(rig.window.windowHandle(), Qt::LeftButton, {}, end);
    }

private slots:
    static void initTestCase() { Gamepads::all().start(); }
    static void cleanupTestCase() { Gamepads::all().stop(); }

    static void eachToolMakesOneStepOfUndo() {
        WorkshopRig rig;
        rig.make("adventures");
        const std::string start = rig.text();
        QVERIFY(rig.pressNamed("brush-T"));
        rig.drag({1, 4}, {3, 4});
        QCOMPARE(rowOf(rig, 4), "#TTT...#.............#");
        QVERIFY(rig.pressNamed("move"));
        rig.drag({1, 4}, {9, 4});
        QCOMPARE(rowOf(rig, 4), "#......#.TTT.........#");
        QVERIFY(rig.pressNamed("mirror") && rig.pressNamed("rectangle") && rig.pressNamed("brush-X"));
        rig.drag({3, 4}, {4, 3});
        QCOMPARE(rowOf(rig, 4), "#..XX..#.TTT.....XX..#");
        rig.drag({4, 4}, {4, 4}, Qt::RightButton);
        QCOMPARE(rowOf(rig, 4), "#..X...#.TTT......X..#");
        const std::string drawn = rig.text();
        for (int step = 0; step < 4; ++step)
            QVERIFY(rig.pressNamed("undo"));
        QCOMPARE(rig.text(), start);
        for (int step = 0; step < 4; ++step)
            rig.key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(rig.text(), drawn);
    }

    static void aRedrawnStrokeLooksLikeTheWholeMapDrawnAnew_data() { addStageGameRows(); }
    static void aRedrawnStrokeLooksLikeTheWholeMapDrawnAnew() {
        QFETCH(QString, game);
        WorkshopRig rig;
        rig.make(game);
        QWidget& view = *rig.editor().map().viewport();
        view.grab();
        Random random(2);
        for (const workshop::Brush& brush : rig.bench().kit().brushes) {
            const std::array cells{random.pick(rig.bench().grid().cells())};
            rig.bench().paint(brush, [&](workshop::Grid& grid, char symbol) {
                paintCells(grid, rig.bench().kit().map, cells, {symbol});
            });
        }
        const QImage patched = view.grab().toImage();
        rig.bench().showLayer(0);
        const QImage whole = view.grab().toImage();
        int differing = 0;
        for (int y = 0; y < whole.height(); ++y)
            for (int x = 0; x < whole.width(); ++x)
                differing += std::abs(qGray(whole.pixel(x, y)) - qGray(patched.pixel(x, y))) > 40 ? 1 : 0;
        QVERIFY2(differing < 50, QByteArray::number(differing));
    }

    static void everyStrokeIsSavedAndAnUntouchedStageIsNot() {
        WorkshopRig first;
        first.make("eat");
        first.make("tetris");
        first.drag({4, 15}, {4, 15});
        const std::string drawn = first.text();
        WorkshopRig second("en", first.savedFolder());
        const std::vector<stage_drafts::Entry> drafts = stage_drafts::all(second.ana);
        QCOMPARE(drafts.size(), 1U);
        QVERIFY(stage_drafts::all(second.bojan).empty());
        second.window.openWorkshop();
        QVERIFY(second.pressNamed("stage-" + drafts.front().id) && second.press("Edit"));
        QCOMPARE(second.text(), drawn);
    }

    static void aFaultIsToldWithItsCellAndItsRemedy() {
        WorkshopRig rig;
        rig.make("adventures");
        QVERIFY(rig.pressNamed("brush-#"));
        rig.drag({7, 5}, {7, 5});
        QTRY_VERIFY(rig.says("The exit cannot be reached from the start. Open a way to it."));
        QCOMPARE(rig.bench().faultSpot().value_or(workshop::Document::Spot{}).row, 5);
        QCOMPARE(rig.bench().fault().value_or(StageError(0, "")).position().column, 20);
        QVERIFY(rig.pressNamed("undo"));
        rig.drag({2, 5}, {2, 5}, Qt::RightButton);
        QVERIFY(rig.pressNamed("play"));
        QCOMPARE(rig.topCard(), "not-ready");
        QVERIFY(rig.says("The map has no start. Put one on it.") && rig.press("Fix It"));
        rig.drag({3, 6}, {3, 6});
        QVERIFY(rig.pressNamed("play") && rig.form().inPlay());
    }

    static void aMapThatIsNarrowedAndWidenedAgainLosesNothing() {
        WorkshopRig rig;
        rig.make("adventures");
        const QString row = rowOf(rig, 3);
        QVERIFY(rig.pressNamed("place"));
        slide(rig, "width", 0.7, 0);
        QCOMPARE(rig.bench().grid().columns(), rig.bench().kit().map.least.columns);
        slide(rig, "width", 0.5, 1);
        QCOMPARE(rig.bench().grid().columns(), rig.bench().kit().map.most.columns);
        QVERIFY(rowOf(rig, 3).startsWith(row));
    }

    static void oneKeyPlaysAndComesBackAndOnlyAPassOpensTheShelf() {
        WorkshopRig rig;
        rig.make("bubbles");
        rig.key(Qt::Key_F5);
        rig.play(1s);
        QVERIFY(rig.form().inPlay() && rig.form().status().steps > 0);
        rig.key(Qt::Key_F5);
        QVERIFY(rig.pressNamed("to-shelf"));
        QCOMPARE(rig.topCard(), "pass-first");
        QVERIFY(rig.press("Close"));
        rig.passInEditor();
        rig.key(Qt::Key_F5);
        rig.drag({3, 3}, {3, 3});
        QVERIFY(rig.pressNamed("to-shelf"));
        QCOMPARE(rig.topCard(), "pass-first");
        QVERIFY(rig.press("Close") && rig.pressNamed("undo") && rig.pressNamed("to-shelf"));
        QCOMPARE(family_shelf::all(rig.household, {"bubbles"}).size(), 1U);
        QVERIFY(stage_drafts::all(rig.ana).empty() && rig.waitingIn("bubbles").empty());
    }

    static void theRobotSaysHowHardItIs() {
        WorkshopRig rig;
        rig.make("adventures");
        QVERIFY(rig.pressNamed("computer"));
        QTRY_VERIFY_WITH_TIMEOUT(
            rig.says("Easy! In 10 tries it passed 10 as an expert and 10 as a beginner."), 120'000);
    }

    static void theKeysAloneDrawAndReachEverySetting() {
        WorkshopRig rig;
        rig.make("tetris");
        rig.key(Qt::Key_PageDown);
        rig.key(Qt::Key_Left);
        QVERIFY(rig.says("Space draws"));
        rig.hold(Qt::Key_Space);
        rig.key(Qt::Key_Left);
        rig.release(Qt::Key_Space);
        QCOMPARE(rowOf(rig, 8), "...$$.....");
        rig.key(Qt::Key_Delete);
        QCOMPARE(rowOf(rig, 8), "....$.....");
        for (int press = 0; press < 40 && focusedName() != "goal"; ++press)
            rig.key(Qt::Key_Tab);
        rig.key(Qt::Key_Space);
        for (int press = 0; press < 9 && !focusedName().startsWith("task="); ++press)
            rig.key(Qt::Key_Up);
        for (int press = 0; press < 9 && focusedName() != "task=rows"; ++press)
            rig.key(press == 0 ? Qt::Key_Up : Qt::Key_Left);
        rig.key(Qt::Key_Right);
        rig.key(Qt::Key_Space);
        QCOMPARE(rig.bench().document().body.value("task"), "coins 1");
        QCOMPARE(focusedName(), "task=coins");
    }

    static void aPadAloneMakesAndTriesAStage() {
        WorkshopRig rig;
        VirtualPad pad;
        Random random(3);
        const auto pressByPad = [&](const QString& name) {
            for (int press = 0; press < 3000 && focusedName() != name; ++press)
                pad.tap(static_cast<SDL_GameControllerButton>(
                    random.between(SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_RIGHT)));
            const bool reached = focusedName() == name;
            pad.tap(SDL_CONTROLLER_BUTTON_A);
            return reached;
        };
        QVERIFY(pressByPad("tile-workshop") && pressByPad("new-tetris"));
        pad.tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(rowOf(rig, 8), ".....$....");
        pad.tap(SDL_CONTROLLER_BUTTON_X);
        QCOMPARE(rowOf(rig, 8), "..........");
        pad.tap(SDL_CONTROLLER_BUTTON_Y);
        QCOMPARE(rowOf(rig, 8), ".....$....");
        QVERIFY(pressByPad("twists") && pressByPad("twist=dark"));
        QCOMPARE(rig.bench().document().header.value("twist"), "dark");
        pad.tap(SDL_CONTROLLER_BUTTON_B);
        pad.tap(SDL_CONTROLLER_BUTTON_START);
        QVERIFY(rig.window.workshopPage()->tryForm() != nullptr);
    }
};

const bool kEditorAdded = addSuite<EditorTest>("editor");

} // namespace petka::test

#include "editor_test.moc"
