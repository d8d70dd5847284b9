#include "tests/support/rig.h"

#include "app/shell/cup/cup_page.h"
#include "common/storage/settings.h"
#include "games/hive/view/hive_form.h"

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QRegularExpression>

namespace petka::test {
namespace {

void solve(const hive::HiveForm& form) {
    constexpr int kPatienceMs = 60'000;
    QVERIFY(QTest::qWaitFor([&] { return form.inPlay() && form.cards().empty(); }, kPatienceMs));
    const hive::Puzzle puzzle = form.level().puzzle();
    form.level().change([&](hive::Attempt& attempt) {
        attempt.showSolution(puzzle.solutions.first, puzzle.level.bees.size());
    });
    QVERIFY(QTest::qWaitFor([&] { return !form.cards().empty() || !form.status().over(); }, kPatienceMs));
}

} // namespace

Rig::Rig(const QString& languageCode, const QString& folder)
    : household(folder.isEmpty() ? scratch.path() : folder),
      window({profile, sound}, language, languageCode) {
    // The offscreen platform itself warns of what it cannot do.
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
    household.set(settings::kMuted, true);
    settleIn(profile);
    window.present();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not get the focus");
}

void Rig::settleIn(const PlayerProfile& player) {
    player.change([](ProfileValues& values) {
        for (const GameInfo& game : catalog()) {
            values[settings::ownFullScreen(game.id).key] = false;
            values[settings::helpSeen(game.id).key] = true;
            values[settings::moreHelpSeen(game.id).key] = true;
            for (int chapter = 1; chapter <= std::ssize(game.campaign.chapters); ++chapter)
                values[settings::storySeen(game.id, chapter).key] = true;
        }
    });
}

GameForm& Rig::open(const QString& game) {
    window.openGame(*findGame(game));
    QApplication::sendPostedEvents();
    return form();
}

GameForm& Rig::startRound(const QString& game, const QString& mode, Seed seed, bool watched) {
    const GameInfo& info = *findGame(game);
    const QString first = game == "hive" ? "1" : info.modes.front().id;
    window.openGame(info, Launch{info.setupOf(mode.isEmpty() ? first : mode, seed),
                                 watched ? &watchedHost() : &rankedHost()});
    QApplication::sendPostedEvents();
    return form();
}

GameForm& Rig::form() const {
    return *window.activeForm();
}

Playfield& Rig::playfield() const {
    const QList<Playfield*> stages = form().findChildren<Playfield*>();
    return **std::ranges::find_if(stages,
                                  [this](const Playfield* each) { return each->isVisibleTo(&form()); });
}

QString Rig::card() const {
    return form().cards().empty() ? QString() : form().cards().top()->name();
}

void Rig::play(std::chrono::nanoseconds time, int framesPerSecond) const {
    RoundRunner* running = runner();
    if (running == nullptr)
        QTest::qWait(static_cast<int>(time / 1ms));
    const std::chrono::nanoseconds frame = std::chrono::nanoseconds(1s) / framesPerSecond + 1ns;
    for (; running != nullptr && time > 0ns; time -= frame)
        running->advance(std::min(time, frame));
}

void Rig::getReady() {
    QCOMPARE(card(), "ready");
    key(Qt::Key_Return);
    play(RoundRunner::kCountdown);
}

void Rig::playOut() const {
    if (const auto* hive = dynamic_cast<hive::HiveForm*>(&form())) {
        solve(*hive);
        return;
    }
    for (int second = 0; second < 900 && card().isEmpty(); ++second)
        play(1s, 10);
}

// A twin of the round tells what the computer would do.
void Rig::playLikeAPerson(std::chrono::seconds time) const {
    Setup setup = form().launch().setup;
    setup.state = state();
    const std::unique_ptr<AnyRound> twin = form().info().rules.start(setup);
    for (auto steps = time.count() * kStepsPerSecond; steps > 0 && form().inPlay(); --steps) {
        const Input input = twin->computerInput();
        twin->step(input);
        runner()->step(input);
    }
}

std::string Rig::state() const {
    return runner()->round().state();
}

void Rig::resize(QSize size) {
    window.resize(size);
    QApplication::processEvents();
}

void Rig::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window.focusWidget(), key, modifiers);
}

void Rig::hold(Qt::Key key) {
    send(QEvent::KeyPress, key, 0);
}

void Rig::release(Qt::Key key) {
    send(QEvent::KeyRelease, key, 0);
}

void Rig::send(QEvent::Type type, int key, quint32 scanCode, Qt::KeyboardModifiers modifiers, bool repeat) {
    QKeyEvent event(type, key, modifiers, scanCode, 0, 0, {}, repeat);
    QApplication::sendEvent(window.focusWidget(), &event);
}

void Rig::mouse(QEvent::Type type, QPointF world, Qt::MouseButton button) const {
    const QPointF local = playfield().viewport().toWidget(world);
    QMouseEvent event(type, local, playfield().mapToGlobal(local), button,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : button, {});
    QApplication::sendEvent(&playfield(), &event);
}

void Rig::click(QPointF world, Qt::MouseButton button) const {
    mouse(QEvent::MouseButtonPress, world, button);
    mouse(QEvent::MouseButtonRelease, world, button);
}

bool Rig::press(const QString& text) {
    return pressWhere("text", text);
}

bool Rig::pressNamed(const QString& name) {
    return pressWhere("objectName", name);
}

bool Rig::pressWhere(const char* property, const QString& value) {
    return QTest::qWaitFor([&] {
        for (QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->isEnabled() && button->property(property) == value) {
                button->click();
                return true;
            }
        }
        return false;
    });
}

bool Rig::choose(const QString& menuEntry) const {
    const QList<QAction*> actions = window.findChildren<QAction*>();
    const auto found = std::ranges::find_if(actions, [&](const QAction* action) {
        return action->text().remove('&') == menuEntry && action->isEnabled();
    });
    if (found != actions.end())
        (*found)->trigger();
    return found != actions.end();
}

QStringList Rig::texts() const {
    QApplication::sendPostedEvents(nullptr,
                                   QEvent::MetaCall); // shows the widgets that have just joined a layout
    QStringList found;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible())
            found << widget->property("text").toString();
        if (widget->isVisible() && widget->inherits("petka::Tile"))
            found << widget->accessibleDescription().trimmed();
    }
    found.removeAll({});
    return found;
}

bool Rig::anyTimerRuns() const {
    return std::ranges::any_of(window.findChildren<QObject*>(), [](QObject* object) {
        return object->objectName() != "midnight" &&
               !QAbstractEventDispatcher::instance()->registeredTimers(object).isEmpty();
    });
}

QString Rig::savedFolder() {
    household.flush();
    return household.folder().path();
}

void Rig::clickInWindow(QPoint at, int clicks) {
    if (clicks == 2)
        QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {}, at);
    else
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, at);
}

QPoint Rig::middleOf(const QString& buttonText) const {
    for (const QAbstractButton* button : window.findChildren<QAbstractButton*>())
        if (button->isVisible() && button->text() == buttonText)
            return button->mapTo(&window, button->rect().center());
    qFatal("No button says %s", qPrintable(buttonText));
}

void passStages(const PlayerProfile& player, const QString& game, int count) {
    player.change([game, count](ProfileValues& values) {
        for (int stage = 0; stage < count; ++stage)
            progress::keepMark(values, game, findGame(game)->campaign.stages[stage].key, kPassMark);
    });
}

void addStageGameRows() {
    QTest::addColumn<QString>("game");
    for (const GameInfo& game : catalog())
        if (!game.rules.stages.empty())
            QTest::newRow(qPrintable(game.id)) << game.id;
}

void addGameRows(bool realTimeOnly) {
    QTest::addColumn<QString>("game");
    for (const GameInfo& game : catalog())
        if (!realTimeOnly || game.isRealTime())
            QTest::newRow(qPrintable(game.id)) << game.id;
}

} // namespace petka::test
