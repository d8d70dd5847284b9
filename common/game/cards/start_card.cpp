#include "common/game/cards/start_card.h"

#include "common/game/cards/seat_chooser.h"

#include <QRadioButton>

namespace petka {
namespace {

/// Adds the choice of players. Returns null, and adds nothing, if the profile has only one player.
SeatChooser* addSeats(const GameForm& form, Card& card) {
    if (form.profile().shared().household().players.size() < 2)
        return nullptr;
    auto* chooser = new SeatChooser(form.info().theme, form.profile(), form.launch().players);
    card.addWidget(chooser);
    return chooser;
}

Launch launchOf(const GameInfo& game, const ModeInfo& mode, const SeatChooser* seats) {
    return {.setup = game.setupOf(mode.id),
            .origin = Launch::Origin::Menu,
            .players = mode.forTwo && seats != nullptr ? seats->players() : QStringList()};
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

QPushButton* addModePicker(GameForm& form, Card& card, std::function<void(const Launch&)> start) {
    const GameInfo& game = form.info();
    const std::vector<ModeInfo> modes =
        form.showsPlay() || game.originalModes().empty() ? game.modes : game.originalModes();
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
    if (game.isRealTime() && form.inPlay() && !form.mode().longRun)
        card.addText(PHRASE("Round", "Starting a new game ends the one that you are playing."), "note");
    if (!start)
        start = [&form](const Launch& launch) { form.start(launch); };
    return card.addStayingButton(Symbol::Play, PHRASE("Round", "Start Game"),
                                 [&game, chosen, seats, start] { start(launchOf(game, *chosen(), seats)); });
}

void startFromTile(GameForm& form, const ModeInfo& mode) {
    if (mode.openStartCard != nullptr) {
        mode.openStartCard(form);
        return;
    }
    auto card = std::make_unique<Card>("start", mode.title, Card::kMedium + 40);
    card->addText(mode.detail);
    const SeatChooser* seats = mode.forTwo ? addSeats(form, *card) : nullptr;
    if (seats == nullptr) {
        form.start(launchOf(form.info(), mode, nullptr));
        return;
    }
    card->addStayingButton(Symbol::Play, PHRASE("Round", "Start Game"),
                           [&form, &mode, seats] { form.start(launchOf(form.info(), mode, seats)); });
    addCancel(form, *card);
    form.cards().open(card.release());
}

void addCancel(GameForm& form, Card& card) {
    const auto cancel = [&form, name = card.name()] {
        if (form.inPlay() || !form.showsPlay() || form.cards().count() > 1)
            form.cards().close(name);
        else
            form.showTitle();
    };
    card.addStayingButton(Symbol::Back, PHRASE("Round", "Cancel"), cancel);
    card.setEscape(cancel);
}

} // namespace petka
