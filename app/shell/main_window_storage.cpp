// The window's handling of the profile: notices, removed players, and saving before Petka quits.

#include "app/shell/catalog.h"
#include "app/shell/main_window.h"
#include "app/shell/moving_cards.h"
#include "app/shell/notice_bar.h"
#include "app/shell/storage_notices.h"
#include "common/game/round_runner.h"
#include "common/storage/players.h"
#include "common/storage/upgrades/first_release_run.h"

namespace petka {

void MainWindow::connectStorage() {
    moveFirstReleaseRuns(shared());
    const SaveQueue* saves = &shared().saves();
    const auto warnOfSaving = [this] { warn(failedSaveNotice(shared().saveFault()), "saving"); };
    connect(saves, &SaveQueue::failed, this, warnOfSaving);
    connect(saves, &SaveQueue::recovered, this, [this] { warn(recoveryNotice(), "saving"); });
    connect(&cupStore_, &CupStore::setAside, this,
            [this](BadSavedRound::Fault fault, const QString& keptAs) { warn(badCupNotice(fault, keptAs)); });
    connect(&shared(), &Profile::changed, this, &MainWindow::reportDamage);
    connect(&shared(), &Profile::changed, this, &MainWindow::followPlayers);
    connect(&shared(), &Profile::playerRemovedElsewhere, this,
            [this](const QString& id, const QString& name) {
                if (id == player().id() || !formsOf({shared(), id}).isEmpty())
                    warn(removedElsewhereNotice(name));
            });
    // Only once the event loop runs is it known whether Petka starts on the home page.
    QMetaObject::invokeMethod(
        this,
        [this, warnOfSaving, failing = saves->failing()] {
            reportDamage();
            if (failing && shared().saves().failing())
                warnOfSaving();
            if (shared().startedAfresh())
                offerRestore();
        },
        Qt::QueuedConnection);
}

void MainWindow::warn(Text words, const QString& topic) {
    auto* bar = findChild<NoticeBar*>();
    if (bar == nullptr)
        addToolBar(bar = new NoticeBar);
    bar->add(std::move(words), topic);
    fitMenus();
}

void MainWindow::reportDamage() {
    while (const std::optional<ProfileDamage> damage = shared().takeDamage())
        warn(damageNotice(*damage));
}

void MainWindow::offerRestore() {
    if (pages_->currentWidget() == home_)
        home_->showFreshStart();
    else
        warn(freshStartNotice());
}

QList<GameForm*> MainWindow::formsOf(const PlayerProfile& owner) const {
    QList<GameForm*> forms = pages_->findChildren<GameForm*>(Qt::FindDirectChildrenOnly);
    forms.removeIf([&owner](const GameForm* form) { return form->profile() != owner; });
    return forms;
}

// Handles a player who was removed, here or in another copy of Petka. Going home saves the round in play.
void MainWindow::followPlayers() {
    if (!player().exists()) {
        switchTo(players::last(shared()));
        home_->showPlayers();
    }
    for (GameForm* form : pages_->findChildren<GameForm*>(Qt::FindDirectChildrenOnly))
        if (!form->profile().exists())
            form->deleteLater();
}

void MainWindow::closeFormsOf(const PlayerProfile& owner) {
    for (GameForm* form : formsOf(owner)) {
        form->leavePlay();
        shared().flush();
        delete form;
    }
}

void MainWindow::prepareToRestore(const PlayerProfile& owner) {
    closeFormsOf(owner);
    for (const GameInfo& game : catalog())
        if (game.beforeRestore)
            game.beforeRestore(owner);
}

MovingContext MainWindow::startMoving() {
    goHome();
    saveProgress();
    return {home_->desk(), [this] {
                for (const PlayerProfile& each : players::all(shared()))
                    closeFormsOf(each);
            }};
}

// An import closes every game, which would forfeit a network game.
void MainWindow::startImport(const std::function<void(const MovingContext&)>& offer) {
    const auto start = [this, offer] { offer(startMoving()); };
    if (!askToLeaveNetworkGame(start))
        start();
}

bool MainWindow::saveProgress() {
    for (GameForm* form : pages_->findChildren<GameForm*>()) {
        form->pause();
        form->keepProgress();
    }
    return shared().flush();
}

void MainWindow::prepareToEnd() {
    state_.save();
    saveProgress();
}

void MainWindow::leaveNetworkGames() {
    for (GameForm* form : pages_->findChildren<GameForm*>())
        if (form->launch().host->sharesClock())
            form->showTitle();
}

void MainWindow::quit() {
    leaveNetworkGames();
    prepareToEnd();
    QCoreApplication::exit();
}

bool MainWindow::askToLeaveNetworkGame(const std::function<void()>& then) {
    const QList<GameForm*> forms = pages_->findChildren<GameForm*>();
    const auto linked = std::ranges::find_if(
        forms, [](const GameForm* form) { return form->inPlay() && form->launch().host->sharesClock(); });
    if (linked == forms.end())
        return false;
    showPage(*linked);
    (*linked)->askToLeave([this, then] {
        leaveNetworkGames();
        then();
    });
    return true;
}

// The window's own size is saved last, since losing it is not worth a question.
void MainWindow::closeEvent(QCloseEvent* event) {
    if (askToLeaveNetworkGame([this] { close(); })) {
        event->ignore();
        return;
    }
    if (!saveProgress() && !quitsAnyway_) {
        event->ignore();
        showCard(makeUnsavedQuestion(shared().saveFault(), [this] {
            quitsAnyway_ = true;
            close();
        }));
        return;
    }
    state_.save();
    QMainWindow::closeEvent(event);
}

} // namespace petka
