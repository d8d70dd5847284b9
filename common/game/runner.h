#pragma once

#include "common/core/modes.h"
#include "common/game/game_form.h"
#include "common/game/round_runner.h"

namespace petka {

/// The runner of one game, and the owner of its model. It is a member of the game's form, which has
///
///     void paint(Canvas& canvas) const;   // paints `round()`
///     void answer(const Event& event);    // makes the sound and effects for one of the model's events
///
/// `Round` is made from a row of the game's modes and a seed, and has `step`, `status` and `fields`. In a
/// game with a campaign it also `PlaysStages`. `Computer` is made from a seed, and has `decide`.
template <typename Round, typename Computer>
class Runner final : public RoundRunner {
public:
    using Event = decltype(std::declval<Round>().step(Input()))::value_type;

    /// `modes` is the game's table of modes, and `world` the part of its world that the playfield shows.
    template <typename Form, typename Modes>
    Runner(Form& form, const Modes& modes, const QRectF& world)
        : RoundRunner(form.info(), form.profile(), form.keys(),
                      *new Playfield(
                          world, [&form](Canvas& canvas) { form.paint(canvas); }, form.body())),
          answer_([&form](const Event& event) { form.answer(event); }),

          plainRound_([this, &modes](const Launch& launch) {
              if constexpr (PlaysStages<Round>)
                  if (const Stage* stage = stageOf(launch))
                      return Round(*stage, launch.seed);
              return Round(modeNamed(modes, launch.mode.toStdString()), launch.seed);
          }),
          round_(modes.front(), 0) {}

    /// Before the first launch this is a round of the first mode, which is never stepped.
    const Round& round() const { return round_; }
    Status status() const override { return round_.status(); }

    /// The round that a launch's mode or stage and its seed make.
    Round plainRound(const Launch& launch) const { return plainRound_(launch); }
    /// For a game whose rounds take more from a launch than its mode and seed.
    void setRoundMaker(std::function<Round(const Launch&)> make) { makeRound_ = std::move(make); }
    /// For a game that does not rank every round by its score and time.
    void setRecordRule(std::function<std::optional<Record>(const Round&)> rule) {
        recordRule_ = std::move(rule);
    }

    /// For a mode in which two play against each other: the winner's place in `Launch::seats`.
    void setWinnerRule(std::function<std::optional<int>(const Round&)> rule) {
        winnerRule_ = std::move(rule);
    }

    /// Sets the function that makes, from a lost round, the round that goes on from its checkpoint.
    void setSecondChanceRule(std::function<std::optional<Round>(const Round&)> rule) {
        secondChanceRule_ = std::move(rule);
    }

private:
    const Stage* stageOf(const Launch& launch) const {
        const std::optional<int> stage = game().stageOf(launch.mode);
        return stage ? game().campaign.stages[*stage].file : nullptr;
    }

    void createModel(const Launch& launch) override {
        round_ = makeRound_(launch);
        computer_.emplace(launch.seed);
    }

    void stepModel(const Input& input) override {
        for (const Event& event : round_.step(input))
            answer_(event);
    }

    Input computerInput() override { return computer_ ? computer_->decide(round_) : Input(); }
    std::function<std::string()> snapshot() const override {
        return [copy = std::make_shared<Round>(round_)] {
            return Fields::save(std::bind_front(&Round::fields, copy));
        };
    }
    std::optional<std::pair<Status, std::string>> secondChanceModel() const override {
        std::optional<Round> next = secondChanceRule_ ? secondChanceRule_(round_) : std::nullopt;
        if (!next)
            return {};
        return std::pair(next->status(), Fields::save(std::bind_front(&Round::fields, &*next)));
    }
    Finish finish() const override {
        Finish result{launch(), status(), recordRule_ ? recordRule_(round_) : recordOf(status())};
        if (winnerRule_)
            result.winner = winnerRule_(round_);
        if constexpr (PlaysStages<Round>) {
            if (const Stage* stage = stageOf(launch())) {
                result.stage = resultOf(*stage, round_);
                result.record = result.stage->passed ? std::optional(recordOf(status())) : std::nullopt;
            }
        }
        return result;
    }
    void loadModel(const SavedRound& saved) override { round_ = loaded(saved); }
    Status inspect(const SavedRound& saved) const override { return loaded(saved).status(); }

    Round loaded(const SavedRound& saved) const {
        Round round = plainRound_({saved.mode});
        Fields::load(saved.state, std::bind_front(&Round::fields, &round));
        return round;
    }

    std::function<void(const Event&)> answer_;
    std::function<Round(const Launch&)> plainRound_;
    std::function<Round(const Launch&)> makeRound_ = plainRound_;
    std::function<std::optional<Record>(const Round&)> recordRule_;
    std::function<std::optional<int>(const Round&)> winnerRule_;
    std::function<std::optional<Round>(const Round&)> secondChanceRule_;
    Round round_;
    std::optional<Computer> computer_;
};

} // namespace petka
