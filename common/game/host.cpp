#include "common/game/host.h"

#include "common/game/cards/result_card.h"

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
        Host::addNextRounds(form, result, verdict, again);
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
    result.addButton(Symbol::Again, again, [&form] { form.playAgain(); });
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
