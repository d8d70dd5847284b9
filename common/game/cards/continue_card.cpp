#include "common/game/cards/continue_card.h"

#include "common/game/cards/start_card.h"
#include "common/widgets/question_card.h"

namespace petka {
namespace {

struct ContinueWords {
    Q_DECLARE_TR_FUNCTIONS(Round)
};

/// The card lists this many rounds. Older rounds move up into the list as the listed ones end.
constexpr std::size_t kMostListed = 6;

ModeInfo modeOf(const GameInfo& game, const WaitingRound& round) {
    return game.describeSetup(game.withLiveId(round.saved.setup)).mode;
}

std::vector<ModeInfo> choicesOf(const GameInfo& game, const std::vector<WaitingRound>& rounds) {
    std::vector<ModeInfo> choices;
    for (const WaitingRound& round : std::span(rounds).first(std::min(rounds.size(), kMostListed)))
        choices.push_back(
            {round.saved.id, modeOf(game, round).title,
             [&game, mode = modeOf(game, round), status = round.status, savedAt = round.saved.savedAt] {
                 return game.standing(mode, status) + "  ·  " +
                        savedAt.toLocalTime().toString("dd.MM.yyyy, HH:mm");
             }});
    return choices;
}

void askToAbandon(RealTimeForm& form, const QString& id) {
    form.cards().open(
        makeQuestionCard(PHRASE("Round", "Abandon the game you started?"),
                         PHRASE("Round", "It counts as a loss, and cannot be continued afterwards."),
                         PHRASE("Round", "Abandon"), [&form, id] {
                             if (form.runner().pickUp(id))
                                 form.runner().abandon();
                             form.showTitle();
                         }));
}

Text causeOf(BadSavedRound::Fault fault) {
    switch (fault) {
    case BadSavedRound::Fault::TooLarge:
        return PHRASE("Round", "A saved game is larger than 1 MB, which is the limit.");
    case BadSavedRound::Fault::TooNew:
        return PHRASE("Round", "A saved game is from a newer version of Petka.");
    case BadSavedRound::Fault::Impossible: return PHRASE("Round", "A saved game does not fit the rules.");
    case BadSavedRound::Fault::Damaged: break;
    }
    return PHRASE("Round", "A saved game is damaged.");
}

} // namespace

bool offerWaitingRounds(RealTimeForm& form) {
    const std::vector<WaitingRound> rounds = form.runner().waiting();
    if (rounds.empty())
        return false;
    auto* card = new Card("continue", PHRASE("Round", "Continue where you left off?"), Card::kMedium);
    card->addPicture(form.info().poster, 153);
    const QButtonGroup* group = addChoices(*card, choicesOf(form.info(), rounds), {});
    const auto chosen = [group] { return group->checkedButton()->objectName(); };
    card->addStayingButton(Symbol::Play, PHRASE("Round", "Continue"), [&form, chosen] {
        form.askToLeave([&form, id = chosen()] { continueRound(form, id); });
    });
    if (!form.inPlay())
        card->addStayingButton(Symbol::Cross, PHRASE("Round", "Abandon"),
                               [&form, chosen] { askToAbandon(form, chosen()); });
    addCancel(form, *card);
    form.cards().open(card);
    return true;
}

std::optional<TitleChoice> continueChoice(RealTimeForm& form) {
    const GameInfo& game = form.info();
    const std::vector<WaitingRound> rounds = form.runner().waiting();
    if (rounds.empty())
        return {};
    const ModeInfo mode = modeOf(game, rounds.front());
    const ModeInfo* known = game.mode(mode.id);
    const Text detail = [&game, mode, status = rounds.front().status, others = rounds.size() - 1] {
        const QString latest = mode.title() + "\n" + game.standing(mode, status);
        return others == 0
                   ? latest
                   : ContinueWords::tr("%n unfinished game(s)", nullptr, static_cast<int>(others) + 1);
    };
    return TitleChoice{"continue",
                       PHRASE("Round", "Continue"),
                       detail,
                       {},
                       withPlaySymbol(known != nullptr && known->picture ? known->picture : game.poster),
                       [&form] { continueWaitingRound(form); },
                       TitleChoice::Group::Continue};
}

void continueWaitingRound(RealTimeForm& form) {
    if (const std::vector<WaitingRound> waiting = form.runner().waiting(); waiting.size() == 1)
        continueRound(form, waiting.front().saved.id);
    else if (!offerWaitingRounds(form))
        form.showTitle();
}

void continueRound(RealTimeForm& form, const QString& id) {
    if (form.runner().pickUp(id))
        return;
    emit form.noticeRaised(PHRASE("Round", "That game is open in another Petka window, or has ended there."));
    form.cards().close("continue");
    if (!form.inPlay())
        form.showTitle();
}

Text badRoundNotice(BadSavedRound::Fault fault, const QString& keptAs) {
    return [fault, keptAs] {
        return causeOf(fault)() + ' ' +
               PHRASE("Round",
                      "It cannot be continued, and is kept as %1. The rest of your progress is safe.")()
                   .arg(keptAs);
    };
}

} // namespace petka
