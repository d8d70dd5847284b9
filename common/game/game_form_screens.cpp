// How a GameForm moves between its title screen, its stage map and play.

#include "common/game/cards/story_card.h"
#include "common/game/game_form.h"
#include "common/game/screens/stage_map.h"
#include "common/storage/family_shelf.h"
#include "common/storage/settings.h"
#include "common/text/challenge.h"

namespace petka {

void GameForm::showTitle() {
    leavePlay();
    if (title_ == nullptr) {
        title_ = new TitleScreen(info_, profile(), [this] { return titleChoices(); }, this);
        connect(title_, &FrontScreen::backRequested, this, &GameForm::homeRequested);
        connect(title_, &TitleScreen::helpRequested, this, qOverload<>(&GameForm::showHelp));
        connect(title_, &TitleScreen::bookRequested, this, &GameForm::bookRequested);
        connect(title_, &TitleScreen::playersRequested, this, &GameForm::playersRequested);
    } else if (title_->isVisible()) {
        title_->refresh();
    }
    turnTo(*title_);
    cards_->closeAll();
}

bool GameForm::awaitsPlayer() const {
    return inPlay() && !status().over() && !launch_.host->computerPlays();
}

void GameForm::continuePlay() {
    if (awaitsPlayer())
        return;
    showTitle();
    for (const TitleChoice& choice : titleChoices())
        if (choice.group == TitleChoice::Group::Continue) {
            choice.choose();
            return;
        }
}

void GameForm::showMap(std::optional<int> stage) {
    leavePlay();
    if (map_ == nullptr) {
        map_ = new StageMap(info_, profile(), this);
        connect(map_, &FrontScreen::backRequested, this, &GameForm::showTitle);
        connect(map_, &StageMap::playRequested, this, &GameForm::playStage);
        connect(map_, &StageMap::showMeRequested, this, &GameForm::showMe);
        connect(map_, &StageMap::storyRequested, this,
                [this](int chapter) { tellStory(*this, chapter, [] {}); });
        connect(map_, &StageMap::preparationRequested, this,
                [this] { prepare(PHRASE("Stages", "Close"), {}); });
    }
    map_->goTo(stage.value_or(marks().suggested()));
    turnTo(*map_);
    cards_->closeAll();
}

void GameForm::showBook(int stage) {
    showMap(marks().bookOf(stage).suggested());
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

void GameForm::prepare(Text caption, const std::function<void()>& then) {
    Card* card = info_.campaign.makePreparationCard(*this);
    card->addButton(then ? Symbol::Play : Symbol::Tick, std::move(caption), then);
    cards_->open(card);
}

void GameForm::playStage(int stage) {
    const Campaign& campaign = info_.campaign;
    const int chapter = campaign.stages[stage].chapter;
    if (!campaign.chapters.at(chapter - 1).story.empty() &&
        !profile().get(settings::storySeen(info_.id, chapter)))
        tellStory(*this, chapter, [this, stage] { prepareAndPlay(stage); });
    else
        prepareAndPlay(stage);
}

void GameForm::prepareAndPlay(int stage) {
    const Campaign& campaign = info_.campaign;
    const auto play = [this, id = campaign.stages[stage].mode.id] {
        start({.setup = info_.setupOf(id), .origin = Launch::Origin::Menu});
    };
    if (campaign.mustPrepare != nullptr && campaign.mustPrepare(info_, profile()))
        prepare(PHRASE("Stages", "Play"), play);
    else
        play();
}

void GameForm::playAgain() {
    Launch again = launch_;
    const Seed seed = launch_.rival ? launch_.setup.seed : newSeed();
    again.setup = launch_.setup.isLooseStage()
                      ? info_.rules.setupOfEvent(*launch_.setup.stage, seed)
                      : info_.setupOf(launch_.mode(), launch_.rival ? std::optional(seed) : std::nullopt);
    if (launch_.rival && launch_.setup.options.contains(kTermOption))
        again.setup.options[kTermOption] = launch_.setup.options.at(kTermOption);
    // A partner who joined in the middle of play has to join again.
    if (!mode().forTwo)
        again.players.clear();
    again.origin = Launch::Origin::Again;
    start(again);
}

std::optional<int> GameForm::campaignIndex() const {
    return showsPlay() ? info_.stageIndex(launch_.mode()) : std::nullopt;
}

WayOut GameForm::wayToShelf(const QString& stage) {
    return {PHRASE("Workshop", "The Shelf"), [this, stage] { emit shelfRequested(stage); }, Symbol::Shelf};
}

WayOut GameForm::wayBack() {
    if (launch_.wayBack && showsPlay())
        return *launch_.wayBack;
    if (const QDate day = challenge::dayOf(launch_.setup); day.isValid() && showsPlay())
        return {PHRASE("Challenge", "Daily Challenge"),
                [this, day] {
                    showTitle();
                    emit challengeRequested(day);
                },
                Symbol::Calendar};
    if (showsPlay() && playsHomeMadeStage(info_, launch_.setup))
        if (const auto entry = family_shelf::find(profile().shared(), *launch_.setup.stage))
            return wayToShelf(entry->id);
    const std::optional<int> index = campaignIndex();
    if (!index)
        return {PHRASE("Round", "Main Menu"), [this] { showTitle(); }, Symbol::Menu};
    return {PHRASE("Stages", "Map"),
            [this, stage = *index] {
                showMap(status().outcome == Outcome::Won && !launch_.host->computerPlays()
                            ? marks().nextAfter(stage).value_or(stage)
                            : stage);
            },
            Symbol::Map};
}

TitleChoice GameForm::campaignChoice(int firstStage) {
    const Campaign& campaign = info_.campaign;
    const CampaignBook book = campaign.bookOf(firstStage);
    const MarkSheet sheet = marks().bookOf(firstStage);
    const Text best = [sheet] {
        return sheet.passed() == 0 ? QString()
                                   : passedOfAll(sheet) + "  ·  " +
                                         PHRASE("Stages", "Average mark: %1")().arg(averageMark(sheet));
    };
    const Picture backdrop = campaign.chapters.at(campaign.stages[sheet.suggested()].chapter - 1).backdrop;
    return {firstStage == 0 ? "campaign" : "second-book",
            book.title,
            sheet.isOpen(firstStage) ? book.detail : book.howToOpen,
            best,
            withTrail(backdrop),
            [this, firstStage] { showBook(firstStage); },
            TitleChoice::Group::Campaign,
            {1, campaign.secondMayJoin ? 2 : 1}};
}

TitleChoice GameForm::originalChoice(std::function<void()> open) {
    const int players = std::ranges::any_of(info_.originalModes(), &ModeInfo::forTwo) ? 2 : 1;
    return {"original",
            PHRASE("Round", "The Original Game"),
            info_.blurb,
            [this] { return info_.namedBest(profile(), info_.originalModes()); },
            info_.poster,
            std::move(open),
            TitleChoice::Group::Original,
            {players, players}};
}

} // namespace petka
