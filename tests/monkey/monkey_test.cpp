#include "app/shell/workshop/workshop_page.h"
#include "tests/support/rig.h"
#include "tests/support/virtual_pad.h"

#include <QMenuBar>
#include <QThread>
#include <QTimer>
#include <QWindow>

namespace petka::test {

/// Presses keys, buttons and menu entries all over the app, the same ones for one seed.
class Monkey {
public:
    Monkey(Rig& rig, Seed seed) : rig_(rig), random_(seed, Stream::Decoration) {
        // A click that drops a button's menu returns only when the menu has closed.
        insideMenus_.callOnTimeout([this] {
            if (QThread::currentThread()->loopLevel() > 0)
                pressKey();
        });
        insideMenus_.start(20ms);
    }

    void act() {
        const int choice = random_.below(1000);
        if (choice < 450)
            pressKey();
        else if (choice < 700)
            usePointer();
        else if (choice < 800)
            clickButton();
        else if (choice < 870)
            usePad();
        else if (choice < 980)
            letTimePass();
        else if (choice < 988)
            chooseMenuEntry();
        else if (choice < 997)
            startRound();
        else if (!rig_.window.isFullScreen())
            rig_.resize({random_.between(800, 1400), random_.between(580, 900)});
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        stayAtHome();
    }

private:
    /// The window that a keyboard would reach.
    QWidget* target() const {
        for (QWidget* above : {QApplication::activePopupWidget(), QApplication::activeModalWidget()})
            if (above != nullptr)
                return above;
        return &rig_.window;
    }
    QWindow* targetWindow() const { return target()->windowHandle(); }

    void pressKey() {
        constexpr std::array kKeys{Qt::Key_Left,      Qt::Key_Right,  Qt::Key_Up,     Qt::Key_Down,
                                   Qt::Key_Space,     Qt::Key_Return, Qt::Key_Escape, Qt::Key_Tab,
                                   Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_PageUp, Qt::Key_PageDown,
                                   Qt::Key_1,         Qt::Key_2,      Qt::Key_3};
        const Qt::Key key = random_.chance(70) ? random_.pick(kKeys)
                                               : static_cast<Qt::Key>(random_.between(Qt::Key_0, Qt::Key_Z));
        const QTest::KeyAction action =
            random_.pick(std::array{QTest::Click, QTest::Click, QTest::Press, QTest::Release});
        QTest::keyEvent(action, targetWindow(), key,
                        random_.chance(4) ? Qt::ControlModifier : Qt::NoModifier);
    }
    void usePointer() {
        QWindow* window = targetWindow();
        const QPoint at(random_.below(window->width()), random_.below(window->height()));
        QTest::mouseMove(window, at);
        if (random_.chance(60) && window == targetWindow() && QRect({}, window->size()).contains(at))
            QTest::mouseClick(window, random_.chance(80) ? Qt::LeftButton : Qt::RightButton, {}, at);
    }
    void clickButton() {
        QList<QAbstractButton*> buttons = target()->findChildren<QAbstractButton*>();
        buttons.removeIf([](const QWidget* button) { return !button->isVisible() || !button->isEnabled(); });
        if (!buttons.isEmpty())
            random_.pick(buttons)->click();
    }
    void usePad() {
        if (random_.chance(2) && pad_)
            pad_.reset();
        else if (!pad_)
            pad_ = std::make_unique<VirtualPad>();
        else if (random_.chance(30))
            pad_->pushLeftStick(toPoint(random_.chance(50) ? random_.pointInDisc(1) : Vec{}));
        else
            pad_->tap(
                static_cast<SDL_GameControllerButton>(random_.between(0, SDL_CONTROLLER_BUTTON_DPAD_RIGHT)));
    }
    void letTimePass() {
        if (rig_.window.activeForm() != nullptr && rig_.runner() != nullptr)
            rig_.play(std::chrono::milliseconds(random_.between(16, 1500)), 10);
        else
            QTest::qWait(10);
    }
    void chooseMenuEntry() {
        QAction* action = random_.pick(rig_.window.menuBar()->actions());
        while (action->menu() != nullptr && !action->menu()->actions().isEmpty())
            action = random_.pick(action->menu()->actions());
        if (target() == &rig_.window && action->isEnabled() && action->isVisible())
            action->trigger();
    }
    void startRound() {
        while (target() != &rig_.window)
            target()->close();
        const GameInfo& game = random_.pick(catalog());
        if (random_.chance(25)) {
            rig_.window.openWorkshop().makeStage(*findGame(game.id));
            return;
        }
        const ModeInfo& mode =
            random_.chance(50) ? random_.pick(game.modes) : random_.pick(game.campaign.stages).mode;
        rig_.start(game.id, mode.id, random_.below(1000), random_.chance(10));
    }

    /// It never gets to the user's files or to the network, and never quits.
    void stayAtHome() {
        if (target()->objectName() == "file-dialog")
            target()->close();
        if (rig_.window.currentForm() != nullptr && rig_.card() == "two-computers")
            rig_.form().cards().closeAll();
        if (!rig_.window.isVisible())
            rig_.window.show();
        if (QApplication::activeWindow() == nullptr)
            rig_.window.activateWindow();
    }

    Rig& rig_;
    Random random_;
    std::unique_ptr<VirtualPad> pad_;
    QTimer insideMenus_;
};

/// `./run monkey`: a minute of random input for each seed. It looks for what the sanitizers and Qt's warnings
/// tell of.
class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { Gamepads::all().start(); }
    static void cleanupTestCase() { Gamepads::all().stop(); }

    static void nothingBreaksAndTheProfileStaysWhole_data() {
        QTest::addColumn<int>("seed");
        const int first = qEnvironmentVariableIntValue("PETKA_MONKEY_SEED");
        for (int seed = first;
             seed < first + std::max(1, qEnvironmentVariableIntValue("PETKA_MONKEY_MINUTES")); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    static void nothingBreaksAndTheProfileStaysWhole() {
        QFETCH(int, seed);
        Rig rig(Language::codes()[seed % Language::codes().size()]);
        for (const GameInfo& game : catalog())
            passStages(rig.profile, game.id, seed % static_cast<int>(game.campaign.stages.size()));
        Monkey monkey(rig, seed);
        int actions = 0;
        for (const QDeadlineTimer end(1min); !end.hasExpired(); ++actions)
            monkey.act();
        qInfo("%d actions", actions);
        rig.window.prepareToEnd();
        Profile reopened(rig.savedFolder());
        QVERIFY(!reopened.takeDamage());
        QCOMPARE(players::all(reopened).size(), players::all(rig.household).size());
    }
};

const bool kMonkeyAdded = addSuite<MonkeyTest>("monkey");

} // namespace petka::test

#include "monkey_test.moc"
