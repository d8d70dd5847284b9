#include "games/adventures/view/adventures_form.h"

#include "common/game/cards/continue_card.h"
#include "common/game/cards/start_card.h"
#include "common/game/second_player.h"
#include "games/adventures/view/campaign/preparation.h"
#include "games/adventures/view/controls.h"
#include "games/adventures/view/original/frame.h"
#include "games/adventures/view/semester/semester_cards.h"
#include "games/adventures/view/sounds.h"

namespace petka::adventures {
namespace {

void shiftPointer(SeatInput& input, Vec by) {
    for (Vec& point : input.path)
        point += by;
    for (std::optional<Vec>* point : {&input.click, &input.drag})
        if (*point)
            **point += by;
}

} // namespace

AdventuresForm::AdventuresForm(const GameInfo& info, const Services& services) : FormOf(info, services) {
    playfield().setCursor(Qt::CrossCursor);
    cards().setBackdrop(drawShards);
    addCommand(menus().first(), [] { return tr("Game Menu") + "\tEsc"; }, [this] { showMenu(); });

    QAction* byMouse = addCommand(menus().first(), PHRASE("Adventures", "&Walk with the Mouse"),
                                  [this] { mouseWalk_.setOn(!mouseWalk_.isOn()); });
    byMouse->setCheckable(true);
    connect(menus().first(), &QMenu::aboutToShow, this,
            [this, byMouse] { byMouse->setChecked(mouseWalk_.isOn()); });
    runner().setPadRules({[](int pad) { return std::optional(pad == 1 ? Seat::Second : Seat::First); }});
    runner().setInputCompleter([this](Input& input) {
        if (fight().players.size() == 1)
            lendSecondSeatsKeys(input);
        view().setFollowsPointer(mouseWalk_.isOn());
        shiftPointer(input[Seat::First], toVec(view().lead()));
        mouseWalk_.complete(input[Seat::First], fight(),
                            game().visit([](const auto& model) { return model.view().corner(); }));
    });

    connect(&runner(), &RoundRunner::begun, this, &AdventuresForm::claimFullScreen);
    connect(&runner(), &RoundRunner::stepped, this, [this] {
        for (std::size_t seat = 0; seat < healths_.size(); ++seat)
            if (seat < fight().players.size() &&
                std::exchange(healths_[seat], fight().players[seat].health) > fight().players[seat].health)
                runner().rumble(kSeats[seat]);
    });
    connect(&runner(), &RoundRunner::controlPressed, this, [this] { hitBoxes_ = !hitBoxes_; });
}

RoundOptions AdventuresForm::optionsFor(const Launch& launch) const {
    if (launch.setup.mode == kSemester.id)
        return {
            {kTermOption, launch.setup.option(kTermOption, chosenTerm(profile()), 1, openTerm(profile()))}};
    const Perks perks = perksOf(info(), profile());
    RoundOptions options;
    for (int exam = 0; launch.setup.stage && !launch.setup.isLooseStage() && exam < kExams; ++exam)
        options[Perks::optionName(exam)] = perks.choices[exam];
    return options;
}

std::unique_ptr<FightView> AdventuresForm::viewOf(const Game& game) {
    healths_ = {};
    const bool isSemester = launch().setup.mode == kSemester.id;
    cards().setBackdrop(launch().setup.stage || isSemester ? nullptr : drawShards);
    if (isSemester && launch().host->saves())
        profile().shared().set(kLastSemesterSeed, QString::number(launch().setup.seed));
    mouseWalk_.beginRound(launch().origin != Launch::Origin::CommandLine);
    return game.visit(
        [this](const auto& model) { return adventures::makeView(model, *this, playfield(), hitBoxes_); });
}

void AdventuresForm::escape() {
    if (stage() != nullptr || playsSemester())
        pause();
    else
        showMenu();
}

void AdventuresForm::describeRound(Card& pause) const {
    if (playsSemester())
        describeSemester(game().as<Semester>(), info().theme, pause);
    else
        FormOf::describeRound(pause);
}

void AdventuresForm::showMenu() {
    auto* card = new Card("menu", info().title, Card::kNarrow + 60);
    if (inPlay())
        card->addWidget(new PictureView(info().poster, 170));
    card->stackButtons();
    // With a run in play, New Game asks for the difficulty on a card of its own, which can be cancelled.
    if (inPlay())
        card->addStayingButton(Symbol::Plus, PHRASE("Adventures", "New Game"), [this] { openStartCard(); });
    else
        card->setFocusProxy(captioned(addModePicker(*this, *card), PHRASE("Adventures", "New Game")));
    QPushButton* resume = card->addStayingButton(Symbol::Play, PHRASE("Adventures", "Continue"), [this] {
        if (inPlay())
            cards().closeAll();
        else
            continueWaitingRound(*this);
    });
    card->addStayingButton(Symbol::Help, PHRASE("Adventures", "How to Play"),
                           [this] { showsPlay() ? showHelp() : showHelp(HelpPage::Basics); });
    card->addStayingButton(Symbol::Menu, PHRASE("Round", "Main Menu"), [this] { showTitle(); });
    for (QPushButton* button : card->findChildren<QPushButton*>())
        button->setProperty("role", "main");
    resume->setEnabled(inPlay() || !runner().waiting().empty());
    if (resume->isEnabled())
        card->setFocusProxy(resume);
    card->setEscape([this] {
        if (inPlay())
            cards().closeAll();
        else
            showTitle();
    });
    cards().open(card);
}

// With no run in play, the game's menu already includes the choice of difficulty.
void AdventuresForm::openStartCard() {
    if (playsSemester()) {
        openSemesterCard(*this);
        return;
    }
    if (!inPlay()) {
        showMenu();
        return;
    }
    auto* card = new Card("start", PHRASE("Adventures", "New Game"), Card::kNarrow + 80);
    addModePicker(*this, *card);
    addCancel(*this, *card);
    cards().open(card);
}

void AdventuresForm::answer(const Event& event) {
    playAt(soundOf(event), event.at, toRect(game().visit([](const auto& model) { return model.view(); })));
    if (event.kind == Event::Kind::Joined)
        setPlayers({profile().id(), partnerOf(*this)});
    if (const Boon* boon = boonIn(event); boon != nullptr && launch().host->saves())
        for (const QString& id : launch().players + QStringList{profile().id()})
            if (const PlayerProfile player(profile().shared(), id); player.exists())
                noteFind(player, *boon);
    if (event.kind == Event::Kind::Entered)
        playfield().forgetArt();
    if (event.kind == Event::Kind::Entered || event.kind == Event::Kind::RoomCleared)
        runner().save(); // A crash then costs at most one level or room.
}

} // namespace petka::adventures
