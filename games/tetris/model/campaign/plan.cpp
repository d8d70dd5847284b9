#include "games/tetris/model/campaign/plan.h"

#include "common/core/stage/stage_reader.h"

namespace petka::tetris {
namespace {

constexpr int kLeastColumns = 5;
/// So many rows stay free, for a piece to appear and turn in.
constexpr int kFreeRows = 4;
constexpr std::size_t kMostSetOffers = 8;
constexpr int kStageSecondsPerLevel = 30;

Field fieldOf(std::span<const StageLine> lines, int end) {
    std::vector<StageLine> rows;
    for (const StageLine& line : lines)
        if (!trimmed(line.text).empty())
            rows.push_back({line.number, trimmed(line.text)});
    if (rows.empty() || std::ssize(rows) > kLowRows - kFreeRows)
        throw StageError(end, "expected 'map:', and from 1 to 16 rows below it");
    const int columns = static_cast<int>(std::min<std::size_t>(rows.front().text.size(), kColumns));
    Field field(columns, kLowRows);
    int y = kLowRows - static_cast<int>(rows.size());
    for (const auto& [number, text] : rows) {
        if (std::ssize(text) != columns || columns < kLeastColumns)
            throw StageError(number, "the rows of a map have one length, from 5 to 13");
        if (text.find('.') == std::string::npos)
            throw StageError(number, "a row needs a gap");
        for (int x = 0; x < columns; ++x) {
            const std::optional<Block> block = Block::written(text[x]);
            if (!block)
                throw StageError(number, "a cell is one of . x $ OTZSLJI otzslji");
            field.at({x, y}) = *block;
        }
        ++y;
    }
    return field;
}

std::vector<Offer> setOffersOf(const StageLine& value) {
    std::vector<Offer> offers;
    for (const StageLine& word : split(value, ' ')) {
        const std::string& letters = word.text;
        if (letters.size() != kOffers || letters.find_first_not_of(kShapeLetters) != std::string::npos ||
            letters[0] == letters[1] || letters[1] == letters[2] || letters[0] == letters[2])
            throw StageError(value.number, "an offer is three different letters of OTZSLJI");
        std::ranges::transform(letters, offers.emplace_back().shapes.begin(),
                               [](char letter) { return kShapes[kShapeLetters.find(letter)]; });
    }
    if (offers.size() > kMostSetOffers)
        throw StageError(value.number, "a puzzle has at most 8 offers");
    return offers;
}

Picker pickerOf(const StageLine& value) {
    return parseChoice<Picker>(value, {"you", "chance", "kind", "hostile"});
}

void readCharacter(StageReader& fields, Plan& plan) {
    plan.character =
        parseChoice<Character>(fields.take("who"), {"freshman", "librarian", "roommate", "professor"});
    plan.manner.skill.keySteps = stepsInMs(parseNumber(fields.take("key-ms"), 125, 1000));
    plan.manner.skill.reactionSteps = stepsInMs(parseNumber(fields.take("reaction-ms"), 250, 2000));
    plan.manner.leastRows = fields.takeNumber("saves-rows", 1, 4).value_or(1);
}

void readOwnWell(StageReader& fields, Plan& plan) {
    plan.board.picker = pickerOf(fields.take("picker"));
    plan.lampRows = fields.takeNumber("lamp", 1, kLowRows);
    if (const std::optional<int> ms = fields.takeNumber("rise-ms", 1000, 60'000)) {
        plan.riseSteps = stepsInMs(*ms);
        plan.board.rubbishGap = fields.takeNumber("gap", 1, kLeastColumns - 1).value_or(1);
        plan.board.coinsInRubbish = plan.task.kind == Task::Kind::Coins;
    }
}

void readTask(StageReader& fields, Plan& plan, const std::function<Field()>& map) {
    using enum Task::Kind;
    const StageLine line = fields.take("task");
    const std::vector<StageLine> words = split(line, ' ');
    Task& task = plan.task;
    task.kind = parseChoice<Task::Kind>(words.front(), {"rows", "coins", "figure", "fours", "combos",
                                                        "pieces", "last", "puzzle", "bury", "rival"});
    const bool counted = task.kind != Figure && task.kind != Puzzle && task.kind != Rival;
    if (words.size() != (counted ? 2U : 1U))
        throw StageError(line.number, counted ? "this task needs one number" : "this task takes no number");
    task.amount = counted ? parseNumber(words.back(), 1, 999) : kGamesToWin;
    if (task.kind == Rival) {
        readCharacter(fields, plan);
        plan.manner.temper = pickerOf(fields.take("picker"));
        return;
    }
    plan.board.field = map();
    if (task.kind == Bury) {
        readCharacter(fields, plan);
        plan.board.keepsOut = true;
    } else if (task.kind == Puzzle) {
        plan.board.setOffers = setOffersOf(fields.take("offers"));
        task.amount = static_cast<int>(plan.board.setOffers.size());
    } else {
        readOwnWell(fields, plan);
    }
    if (task.kind == Figure)
        task.amount = plan.board.field.count(Block::Special::Figure);
    if (task.amount == 0 ||
        (task.kind == Coins && !plan.riseSteps && task.amount > plan.board.field.count(Block::Special::Coin)))
        throw StageError(line.number, "the map lacks what the task is about");
}

} // namespace

Plan readPlan(const Stage& stage) {
    const LinesAroundMap lines(stage);
    StageReader fields(lines.fields, lastLineOf(stage));
    Plan plan;
    plan.source = sourceOf(stage);
    readTask(fields, plan, [&] { return fieldOf(lines.rows, lastLineOf(stage)); });
    plan.board.firstLevel = fields.takeNumber("level", 0, kHighestLevel).value_or(0);
    plan.board.secondsPerLevel = kStageSecondsPerLevel;
    if (plan.task.kind != Task::Kind::Rival && fields.has("seconds"))
        plan.limitSteps = stepsInSeconds(parseNumber(fields.take("seconds"), 1, 3599));
    fields.refuseTheRest();
    return plan;
}

} // namespace petka::tetris
