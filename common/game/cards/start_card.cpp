#include "common/game/cards/start_card.h"

#include "common/game/cards/ready_card.h"
#include "common/game/cards/seat_chooser.h"
#include "common/game/round_runner.h"
#include "common/storage/settings.h"
#include "common/widgets/question_card.h"

#include <QRadioButton>

namespace petka {
namespace {

/// Null for someone alone, who is never asked who they are.
SeatChooser* addSeats(const GameForm& form, Card& card) {
    if (form.profile().shared().household().players.size() < 2)
        return nullptr;
    auto* chooser = new SeatChooser(form.info().theme, form.profile(), form.launch().seats);
    card.addWidget(chooser);
    return chooser;
}

Launch launchOf(const ModeInfo& mode, const SeatChooser* seats) {
    return Launch{.mode = mode.id,
                  .fromCard = true,
                  .seats = mode.forTwo && seats != nullptr ? seats->seats() : QStringList()}
        .withNewSeed();
}

/// An original mode for one player needs no second card, since its start dialog has just described it.
bool needsReadyCard(const GameInfo& game, const Launch& launch) {
    const ModeInfo& mode = *game.mode(launch.mode);
    return game.stageOf(launch.mode) || mode.picture || mode.forTwo;
}

} // namespace

QButtonGroup* addChoices(Card& card, const std::vector<ModeInfo>& choices, const QString& chosen) {
    auto* group = new QButtonGroup(&card);
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    card.addLayout(grid);
    int row = 0;
    for (const ModeInfo& choice : choices) {
        auto* radio = captioned(new QRadioButton, choice.title);
        radio->setObjectName(choice.id);
        whenTranslated(radio, [radio, detail = choice.detail] { radio->setAccessibleDescription(detail()); });
        group->addButton(radio);
        if (row == 0 || choice.id == chosen)
            radio->setChecked(true);
        QLabel* detail = makeParagraph(choice.detail, "note");
        detail->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        grid->addWidget(radio, row, 0);
        grid->addWidget(detail, row++, 1);
    }
    card.setFocusProxy(group->checkedButton());
    return group;
}

std::vector<ModeInfo> originalModes(const GameInfo& game) {
    std::vector<ModeInfo> modes = game.modes;
    std::erase_if(modes, [](const ModeInfo& mode) { return static_cast<bool>(mode.picture); });
    return modes;
}

QPushButton* addModePicker(GameForm& form, Card& card, std::function<void(const Launch&)> start) {
    const GameInfo& game = form.info();
    const std::vector<ModeInfo> modes = form.showsPlay() ? game.modes : originalModes(game);
    const QButtonGroup* group =
        modes.size() > 1 ? addChoices(card, modes, game.lastMode(form.profile()).id) : nullptr;
    const auto chosen = [&game, group, only = modes.front().id] {
        return game.mode(group != nullptr ? group->checkedButton()->objectName() : only);
    };
    SeatChooser* seats = std::ranges::any_of(modes, &ModeInfo::forTwo) ? addSeats(form, card) : nullptr;
    if (seats != nullptr && group != nullptr) {
        // The card keeps its size, so that nothing moves under the pointer.
        QSizePolicy policy = seats->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        seats->setSizePolicy(policy);
        const auto follow = [seats, chosen] { seats->setVisible(chosen()->forTwo); };
        QObject::connect(group, &QButtonGroup::buttonToggled, seats, follow);
        follow();
    }
    if (form.runner() != nullptr && form.inPlay() && !game.mode(form.launch().mode)->longRun)
        card.addText(PHRASE("Round", "Starting a new game ends the one that you are playing."), "note");
    if (!start)
        start = [&form](const Launch& launch) { startAfterAsking(form, launch); };
    return card.addStayingButton(PHRASE("Round", "Start Game"),
                                 [chosen, seats, start] { start(launchOf(*chosen(), seats)); });
}

void startFromTile(GameForm& form, const ModeInfo& mode) {
    auto card = std::make_unique<Card>("start", mode.title, Card::kMedium + 40);
    card->addText(mode.detail);
    const SeatChooser* seats = mode.forTwo ? addSeats(form, *card) : nullptr;
    if (seats == nullptr) {
        startAfterAsking(form, launchOf(mode, nullptr));
        return;
    }
    card->addStayingButton(PHRASE("Round", "Start Game"),
                           [&form, &mode, seats] { startAfterAsking(form, launchOf(mode, seats)); });
    addCancel(form, *card);
    form.cards().open(card.release());
}

void startAfterAsking(GameForm& form, const Launch& launch) {
    if (form.runner() == nullptr) {
        startAndExplain(form, launch);
        return;
    }
    RoundRunner& runner = *form.runner();
    const bool runInPlay = runner.inPlay() && runner.launch().mode == launch.mode &&
                           !runner.launch().autoplay && form.info().mode(launch.mode)->longRun;
    const std::vector<WaitingRound> waiting = runner.waiting();
    const auto rival = std::ranges::find(waiting, form.info().storedId(launch.mode),
                                         [](const WaitingRound& round) { return round.saved.mode; });
    if (!runInPlay && rival == waiting.end()) {
        startAndExplain(form, launch);
        return;
    }
    // Only one round is given up: the run in play, or else the latest of those that wait.
    const auto replace = [&form, &runner, launch, id = runInPlay ? QString() : rival->saved.id] {
        if (!id.isEmpty()) {
            runner.leave();
            runner.pickUp(id);
        }
        runner.abandon();
        startAndExplain(form, launch);
    };
    form.cards().open(makeQuestionCard(
        PHRASE("Round", "Abandon the game you started?"),
        PHRASE("Round", "A new game in this mode replaces your unfinished one, which then counts as a loss."),
        PHRASE("Round", "Abandon"), replace));
}

void startAndExplain(GameForm& form, const Launch& launch) {
    const GameInfo& game = form.info();
    form.start(launch);
    if (form.runner() != nullptr && needsReadyCard(game, launch))
        form.cards().open(makeReadyCard(form));
    if (game.moreHelp.modes.contains(launch.mode) && !form.profile().get(settings::moreHelpSeen(game.id)))
        form.showHelp(HelpPage::More);
    if (game.stageOf(launch.mode) && !game.campaignHelp.empty() &&
        !form.profile().get(settings::campaignHelpSeen(game.id)))
        form.showHelp(HelpPage::Campaign);
}

void addCancel(GameForm& form, Card& card) {
    const auto cancel = [&form, name = card.name()] {
        if (form.inPlay() || !form.showsPlay() || form.cards().count() > 1)
            form.cards().close(name);
        else
            form.showTitle();
    };
    card.addStayingButton(PHRASE("Round", "Cancel"), cancel);
    card.setEscape(cancel);
}

} // namespace petka
