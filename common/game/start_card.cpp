#include "common/game/start_card.h"

#include "common/game/round_runner.h"
#include "common/storage/settings.h"
#include "common/widgets/question_card.h"

#include <QRadioButton>

namespace petka {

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
    const QButtonGroup* group = addChoices(card, game.modes, game.lastMode(form.profile()).id);
    if (form.runner() != nullptr && form.inPlay() && !game.mode(form.launch().mode)->longRun)
        card.addText(PHRASE("Round", "Starting a new game ends the one that you are playing."), "note");
    if (!start)
        start = [&form](const Launch& launch) { startAfterAsking(form, launch); };
    return card.addStayingButton(PHRASE("Round", "Start Game"), [group, start] {
        start(Launch{.mode = group->checkedButton()->objectName(), .fromCard = true}.withNewSeed());
    });
}

void startAfterAsking(GameForm& form, const Launch& launch) {
    RoundRunner& runner = *form.runner();
    const bool runInPlay = runner.inPlay() && runner.launch().mode == launch.mode &&
                           !runner.launch().autoplay && form.info().mode(launch.mode)->longRun;
    const std::vector<WaitingRound> waiting = runner.waiting();
    const auto rival =
        std::ranges::find(waiting, launch.mode, [](const WaitingRound& round) { return round.saved.mode; });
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
    if (game.moreHelp.modes.contains(launch.mode) && !form.profile().get(settings::moreHelpSeen(game.id)))
        form.showHelp(HelpPage::More);
}

void addCancel(GameForm& form, Card& card) {
    const auto cancel = [&form, name = card.name()] {
        if (form.inPlay() || form.cards().count() > 1)
            form.cards().close(name);
        else
            emit form.homeRequested();
    };
    card.addStayingButton(PHRASE("Round", "Cancel"), cancel);
    card.setEscape(cancel);
}

} // namespace petka
