#include "tests/support/sample_game.h"

#include "app/shell/catalog.h"
#include "common/game/runner.h"
#include "common/paint/drawing.h"
#include "common/text/stage_files.h"
#include "tests/support/targets.h"

namespace petka::test {
namespace {

class TargetsForm : public GameForm {
public:
    TargetsForm(const GameInfo& info, const Services& services) : GameForm(info, services) {
        attach(runner_);
    }

    const targets::Round& round() const { return runner_.round(); }

    void paint(Canvas& canvas) const {
        canvas.fill(canvas.viewport().visible(), info().theme.backdrop);
        canvas.sprite(
            {"target", round().radius()}, toPoint(round().target()), squareAround({}, round().radius()),
            [&](QPainter& painter) { fillCircle(painter, {}, round().radius(), info().theme.accent); });
    }

    void answer(const targets::Event& /*event*/) { runner_.playfield().update(); }

private:
    Runner<targets::Round, targets::Computer> runner_{*this, targets::kModes, toRect(targets::kField)};
};

} // namespace

const std::vector<Stage>& sampleStages() {
    static const std::vector<Stage> stages = readStages(PETKA_SOURCE "/tests/data/sample-stages");
    return stages;
}

Rules sampleRules(std::span<const Stage> stages) {
    return rulesOf<targets::Round, targets::Computer>(targets::kModes, targets::kField, stages);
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
    game.retiredTables = {};
    game.createForm = [](const GameInfo& info, const Services& services) {
        return new TargetsForm(info, services);
    };
    game.campaign = findGame("hive")->campaign;
    game.campaign.chapters.resize(2);
    game.campaign.secondBook.reset();
    const auto neverMiss = [](int) {
        return inCurrentLanguage({{"en", "Never miss"}, {"mk", "Без промашување"}, {"ru", "Без промахов"}})();
    };
    game.campaign.stages = stagesOf(stages, {{"misses <= 0", neverMiss}});
    return game;
}

QPointF sampleTarget(const GameForm& form) {
    return toPoint(static_cast<const TargetsForm&>(form).round().target());
}

} // namespace petka::test
