#include "tests/support/sample_game.h"

#include "app/shell/catalog.h"
#include "common/game/real_time_form.h"
#include "common/paint/drawing.h"
#include "common/text/stage_files.h"
#include "tests/support/targets.h"

namespace petka::test {
namespace {

class TargetsView : public ViewOf<targets::Event> {
public:
    TargetsView(const targets::Round& round, const Theme& theme) : round_(round), theme_(theme) {}

    Impact show(const targets::Event& /*event*/) override { return {}; }
    void advance(double /*seconds*/, Playfield& playfield) override { playfield.refreshChanges(); }
    Tension tension() const override { return {}; }
    Summary summary(const Result& result) const override {
        return {PHRASE("Stages", "Not this time"), pointsAndTime(result.status)};
    }

    void paint(Canvas& canvas) const override {
        canvas.fill(canvas.viewport().visible(), theme_.backdrop);
        canvas.sprite({"target", round_.radius()}, toPoint(round_.target()),
                      squareAround({}, round_.radius()),
                      [&](QPainter& painter) { fillCircle(painter, {}, round_.radius(), theme_.accent); });
    }

private:
    const targets::Round& round_;
    const Theme& theme_;
};

class TargetsForm : public FormOf<targets::Game> {
public:
    TargetsForm(const GameInfo& info, const Services& services) : FormOf(info, services) {}

private:
    std::unique_ptr<ViewOf<Event>> viewOf(const targets::Game& game) override {
        playfield().setWorld(toRect(targets::kField));
        return std::make_unique<TargetsView>(game, info().theme);
    }

    void answer(const Event& /*event*/) override { sound().play({{Timbre::Sine, 660, 880, 80, 0.3}}); }
};

} // namespace

const std::vector<Stage>& sampleStages() {
    static const std::vector<Stage> stages = readStages(PETKA_SOURCE "/tests/data/sample-stages");
    return stages;
}

Rules sampleRules(std::span<const Stage> stages) {
    return rulesOf<targets::Game>(stages);
}

// It borrows the words and the art of two real games.
GameInfo sampleGame(std::span<const Stage> stages) {
    GameInfo game = *findGame("bubbles");
    game.id = "targets";
    game.modes.resize(1);
    game.modes.front().id = "practice";
    game.moreHelp = {};
    game.describe = inPoints;
    game.campaignHelp = {};
    game.demonstrate = {};
    game.rules = sampleRules(stages);
    game.createForm = [](const GameInfo& info, const Services& services) {
        return new TargetsForm(info, services);
    };
    game.campaign = findGame("hive")->campaign;
    game.campaign.chapters.resize(2);
    for (Chapter& chapter : game.campaign.chapters)
        chapter.story.clear();
    game.campaign.secondBook.reset();
    const auto neverMiss = [](int) {
        return inCurrentLanguage({{"en", "Never miss"}, {"mk", "Без промашување"}, {"ru", "Без промахов"}})();
    };
    game.campaign.goalWordings = {{"misses <= 0", neverMiss}};
    game.campaign.stages = stagesOf(stages, game.campaign.goalWordings);
    return game;
}

QPointF sampleTarget(const GameForm& form) {
    return toPoint(static_cast<const TargetsForm&>(form).game().target());
}

} // namespace petka::test
