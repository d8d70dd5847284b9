// The ways between a game's title, its stage map and play.

#include "common/game/cards/continue_card.h"
#include "common/game/cards/start_card.h"
#include "common/game/game_form.h"
#include "common/game/round_runner.h"
#include "common/game/screens/stage_map.h"

namespace petka {

void GameForm::showTitle() {
    leavePlay();
    if (title_ == nullptr) {
        title_ = new TitleScreen(info_, [this] { return titleChoices(); }, this);
        connect(title_, &FrontScreen::backRequested, this, &GameForm::homeRequested);
        connect(title_, &TitleScreen::helpRequested, this, qOverload<>(&GameForm::showHelp));
        connect(title_, &TitleScreen::bookRequested, this, &GameForm::bookRequested);
    } else if (title_->isVisible()) {
        title_->refresh();
    }
    turnTo(*title_);
    cards_->closeAll();
}

void GameForm::showMap(std::optional<int> stage) {
    leavePlay();
    if (map_ == nullptr) {
        map_ = new StageMap(info_, profile(), this);
        connect(map_, &FrontScreen::backRequested, this, &GameForm::showTitle);
        connect(map_, &StageMap::playRequested, this, &GameForm::playStage);
        connect(map_, &StageMap::preparationRequested, this, &GameForm::prepare);
    }
    map_->goTo(stage.value_or(info_.marks(profile().values()).suggested()));
    turnTo(*map_);
    cards_->closeAll();
}

void GameForm::showBook(int stage) {
    showMap(info_.marks(profile().values()).bookOf(stage).suggested());
}

void GameForm::showPlay() {
    turnTo(*body_);
}

void GameForm::turnTo(QWidget& screen) {
    QWidget* left = std::exchange(screen_, &screen);
    fitScreen();
    if (left == &screen)
        return;
    screen.lower();
    screen.setEnabled(cards_->empty());
    screen.show();
    takeFocus();
    left->hide();
    followMusic();
}

void GameForm::leavePlay() {
    if (runner_ != nullptr)
        runner_->putDown();
}

void GameForm::playStage(int stage) {
    startAfterAsking(*this,
                     Launch{.mode = info_.campaign.stages[stage].mode.id, .fromCard = true}.withNewSeed());
}

void GameForm::playAgain() {
    Launch again = launch().withNewSeed();
    again.fromCard = true;
    start(again);
}

std::optional<int> GameForm::stageInPlay() const {
    return showsPlay() ? info_.stageOf(launch().mode) : std::nullopt;
}

Text GameForm::wayBack() const {
    return stageInPlay() ? PHRASE("Stages", "Map") : PHRASE("Round", "Main Menu");
}

void GameForm::leaveRound() {
    const std::optional<int> stage = stageInPlay();
    if (!stage)
        showTitle();
    else if (status().outcome == Outcome::Won)
        showMap(info_.marks(profile().values()).nextAfter(*stage).value_or(*stage));
    else
        showMap(stage);
}

TitleChoice GameForm::campaignChoice(int firstStage) {
    const Campaign& campaign = info_.campaign;
    const CampaignBook book = campaign.bookOf(firstStage);
    const MarkSheet marks = info_.marks(profile().values()).bookOf(firstStage);
    const Text best = [marks] {
        return marks.passed() == 0 ? QString()
                                   : passedOfAll(marks) + "  ·  " +
                                         PHRASE("Stages", "Average mark: %1")().arg(averageMark(marks));
    };
    const Picture place = campaign.chapters.at(campaign.stages[marks.suggested()].chapter - 1).place;
    return {firstStage == 0 ? "campaign" : "second-book",
            book.title,
            marks.isOpen(firstStage) ? book.detail : book.howToOpen,
            best,
            withTrail(place),
            [this, firstStage] { showBook(firstStage); }};
}

TitleChoice GameForm::originalChoice() {
    return {"original",   PHRASE("Round", "The Original Game"),
            info_.blurb,  [this] { return info_.namedBest(profile(), originalModes(info_)); },
            info_.poster, [this] { showOriginal(); }};
}

std::vector<TitleChoice> GameForm::titleChoices() {
    std::vector<TitleChoice> choices;
    if (std::optional<TitleChoice> waiting = continueChoice(*this))
        choices.push_back(std::move(*waiting));
    if (info_.hasCampaign())
        choices.push_back(campaignChoice());
    choices.push_back(originalChoice());
    for (const ModeInfo& mode : info_.modes)
        if (mode.picture)
            choices.push_back({mode.id, mode.title, mode.detail,
                               [this, &mode] { return info_.best(profile(), mode); }, mode.picture,
                               [this, &mode] { startFromTile(*this, mode); }});
    return choices;
}

} // namespace petka
