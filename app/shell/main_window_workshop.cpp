// How the window opens the workshop, and plays the stages that players have made.

#include "app/shell/catalog.h"
#include "app/shell/cup/cup_page.h"
#include "app/shell/main_window.h"
#include "app/shell/opening.h"
#include "app/shell/workshop/sharing.h"
#include "app/shell/workshop/workshop_page.h"
#include "common/game/rivals/shelving.h"
#include "common/game/screens/replay_buttons.h"

#include <QMimeData>

namespace petka {
namespace {

/// Returns the replay of the best run on a stage of the shelf, or null if there is none that can be read.
SharedReplay runToBeat(Profile& profile, const Stage& stage) {
    const std::optional<family_shelf::Entry> entry = family_shelf::find(profile, stage);
    if (!entry)
        return nullptr;
    profile.flush(); // The latest replay may be waiting to be written.
    const std::vector<Record> records = entry->records().read(profile);
    const ReplaySource source =
        records.empty() ? nullptr : replayOfRecord(profile, entry->records(), records.front());
    try {
        return source ? source() : nullptr;
    } catch (const BadReplay&) {
        return nullptr;
    }
}

/// Throws StageError.
std::shared_ptr<const std::vector<Stage>> allPlayable(std::vector<Stage> stages) {
    std::ranges::transform(stages, stages.begin(), playable);
    return std::make_shared<const std::vector<Stage>>(std::move(stages));
}

} // namespace

workshop::WorkshopPage* MainWindow::workshopPage() const {
    return qobject_cast<workshop::WorkshopPage*>(pages_->currentWidget());
}

GameForm* MainWindow::activeForm() const {
    if (const workshop::WorkshopPage* page = workshopPage())
        return page->tryForm();
    return cupPage() != nullptr ? cupPage()->form() : currentForm();
}

workshop::WorkshopPage& MainWindow::openWorkshop(const QString& stage) {
    using workshop::WorkshopPage;
    WorkshopPage* page = workshopPage();
    if (page == nullptr) {
        page = new WorkshopPage(catalog(), services_);
        pages_->addWidget(page);
        connect(page, &WorkshopPage::homeRequested, this, &MainWindow::goHome);
        connect(page, &WorkshopPage::noticeRaised, this, [this](const Text& words) { warn(words); });
        connect(page, &WorkshopPage::playRequested, this, &MainWindow::playFromShelf);
        connect(page, &WorkshopPage::openRequested, this, &MainWindow::openFromPlayer);
        connect(
            page, &WorkshopPage::ownEditorRequested, this, [this](const GameInfo& game, const Stage* level) {
                try {
                    const std::optional<Stage> checked =
                        level != nullptr ? std::optional(playable(*level)) : std::nullopt;
                    game.ownLevels.value_or(OwnLevels{}).edit(formFor(game), checked ? &*checked : nullptr);
                } catch (const StageError& fault) {
                    showCard(workshop::makeFaultCard(fault));
                }
            });
        showPage(page);
    }
    page->showShelf(stage);
    return *page;
}

void MainWindow::editFile(const QString& path) {
    workshop::WorkshopPage& page = openWorkshop();
    if (const std::optional<std::string> text = stageTextIn(path)) {
        try {
            const Stage stage = parsePack(*text).front();
            page.edit(gameOf(stage), stage);
        } catch (const StageError& fault) {
            showCard(workshop::makeFaultCard(fault));
        }
    } else {
        page.makeStage(gameForFiles());
        openFile(path);
    }
}

void MainWindow::playFromShelf(const std::vector<Stage>& stages) {
    try {
        playStage(allPlayable(stages), 0, {.setup = {.seed = newSeed()}, .origin = Launch::Origin::Menu},
                  true);
    } catch (const StageError& fault) {
        showCard(workshop::makeFaultCard(fault));
    }
}

void MainWindow::openPack(const std::string& text, const Launch& launch) {
    try {
        const auto stages = allPlayable(parsePack(text));
        if (workshop::WorkshopPage* page = workshopPage())
            page->receive(*stages);
        else
            playStage(stages, 0, launch, false);
    } catch (const StageError& fault) {
        showCard(workshop::makeFaultCard(fault));
    }
}

// From the shelf a stage is a race against its best run, and so has that run's seed.
void MainWindow::playStage(const std::shared_ptr<const std::vector<Stage>>& stages, std::size_t index,
                           Launch launch, bool fromShelf) {
    const Stage& stage = stages->at(index);
    const GameInfo& game = gameOf(stage);
    if (index + 1 < stages->size())
        launch.next = {ordinalInPack(static_cast<qsizetype>(index) + 1, std::ssize(*stages)),
                       [this, stages, index, launch, fromShelf] {
                           Launch next = launch;
                           next.origin = launch.host->computerPlays() ? launch.origin : Launch::Origin::Menu;
                           if (GameForm* form = currentForm())
                               form->showTitle();
                           playStage(stages, index + 1, next, fromShelf);
                       }};
    if (fromShelf) {
        launch.rival = runToBeat(shared(), stage);
        launch.wayBack = formFor(game).wayToShelf(family_shelf::idOf(stage));
    }
    if (game.ownLevels) {
        game.ownLevels->play(formFor(game), stage, launch);
        return;
    }
    launch.setup =
        game.rules.setupOfEvent(stage, launch.rival ? launch.rival->header.seed : launch.setup.seed);
    startBeside(game, launch);
}

} // namespace petka
