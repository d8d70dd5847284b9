#include "common/game/host.h"

#include "common/game/cards/result_card.h"
#include "common/game/cards/story_card.h"
#include "common/game/rivals/shelving.h"
#include "common/storage/player_aids.h"

namespace petka {
namespace {

class RankedHost final : public Host {
    bool saves() const override { return true; }

    Verdict judge(const GameInfo& game, const PlayerProfile& player, const Finish& finish) const override {
        return ranked(game, player, finish);
    }

    void addNextRounds(GameForm& form, Card& result, const Verdict& verdict, const Text& again) override {
        if (const std::optional<int> index = form.campaignIndex(); index && verdict.endsBook)
            result.addButton(Symbol::Play, PHRASE("Stages", "Next"), [&form, stage = *index] {
                form.cards().open(makeEndingCard(form, [&form, stage] { form.showBook(stage); }, stage));
            });
        else if (const auto next = index ? form.marks().nextAfter(*index) : std::nullopt; next && verdict.won)
            result.addStayingButton(Symbol::Play, PHRASE("Stages", "Next"),
                                    [&form, stage = *next] { form.playStage(stage); });
        addShelfButtons(form, result, verdict);
        Host::addNextRounds(form, result, verdict, again);
        if (form.launch().next && !verdict.won)
            result.addStayingButton(Symbol::Next, PHRASE("Workshop", "Skip"), form.launch().next->go);
    }
};

class WatchedHost : public Host {
    bool computerPlays() const override { return true; }
};

class ShowingHost final : public WatchedHost {
    bool shows() const override { return true; }
};

} // namespace

Verdict Host::judge(const GameInfo& /*game*/, const PlayerProfile& /*player*/, const Finish& finish) const {
    return unranked(finish);
}

void Host::addNextRounds(GameForm& form, Card& result, const Verdict& /*verdict*/, const Text& again) {
    result.addButton(Symbol::Again,
                     form.launch().setup.mode == kChallenge ? PHRASE("Challenge", "Practise") : again,
                     [&form] { form.playAgain(); });
}

Aids Host::aidsIn(Seat /*seat*/, const PlayerProfile& player) const {
    return aidsOf(player);
}

void Host::addPauseButtons(GameForm& form, Card& pause) {
    if (const std::optional<int> index = form.campaignIndex(); index && shows())
        pause.addStayingButton(Symbol::Person, PHRASE("Stages", "My Turn"),
                               [&form, stage = *index] { form.playStage(stage); });
    else if (form.launch().setup.stage && form.launch().setup.mode != kChallenge)
        pause.addStayingButton(Symbol::Again, PHRASE("Stages", "Again"), [&form] { form.playAgain(); });
    else if (!form.launch().setup.stage)
        pause.addStayingButton(Symbol::Plus, PHRASE("Round", "New Game"), [&form] { form.newRound(); });
    pause.addStayingButton(Symbol::Help, PHRASE("Round", "How to Play"), [&form] { form.showHelp(); });
    pause.addStayingButton(Symbol::Aid, PHRASE("Aids", "Aids"), [&form] { form.showAids(); });
    const WayOut back = form.wayBack();
    pause.addStayingButton(back.symbol, back.caption, [&form] { form.askToLeave(form.wayBack().go); });
}

Host& rankedHost() {
    static RankedHost host;
    return host;
}

Host& watchedHost() {
    static WatchedHost host;
    return host;
}

Host& showingHost() {
    static ShowingHost host;
    return host;
}

} // namespace petka
