#include "games/tetris/model/campaign/plan.h"

#include "common/core/stage/stage_reader.h"

namespace petka::tetris {
namespace {

constexpr int kLeastColumns = 5;
/// The number of rows at the top of the well that stay free, for a piece to appear and turn in.
constexpr int kFreeRows = 4;
constexpr std::size_t kMostSetOffers = 8;
constexpr int kStageSecondsPerLevel = 30;
constexpr int kRowsLitInDark = 3;

Field parseMap(const LinesAroundMap& lines) {
    lines.demandMap();
    const int rows = static_cast<int>(lines.rows.size());
    const int columns = rows == 0 ? 0 : static_cast<int>(trimmed(lines.rows.front().text).size());
    if (columns < kLeastColumns)
        throw StageError(lines.line,
                         FAULT("Stages", "the map is too small. It has to be at least %1 wide and %2 high"),
                         {std::to_string(kLeastColumns), "1"});
    if (columns > kColumns || rows > kLowRows - kFreeRows)
        throw StageError(lines.line, FAULT("Stages", "the map is too big. It can be %1 wide and %2 high"),
                         {std::to_string(kColumns), std::to_string(kLowRows - kFreeRows)});
    Field field(columns, kLowRows);
    int y = kLowRows - rows;
    for (const StageLine& line : lines.rows) {
        const StageLine row{line.number, trimmed(line.text)};
        if (std::ssize(row.text) != columns)
            throw StageError(row.number, FAULT("Stages", "this row has to be as long as the first row"));
        if (row.text.find('.') == std::string::npos)
            throw StageError(row.number, FAULT("Stages", "every row needs at least one empty cell '.'"));
        for (int x = 0; x < columns; ++x) {
            const std::optional<Block> block = Block::written(row.text[x]);
            if (!block)
                throw unknownSymbol(row, x);
            field.at({x, y}) = *block;
        }
        ++y;
    }
    return field;
}

std::vector<Offer> parseOffers(const StageLine& value) {
    std::vector<Offer> offers;
    for (const StageLine& word : split(parseRow(value), ' ')) {
        const std::string& letters = word.text;
        if (letters.size() != kOffers || letters.find_first_not_of(kShapeLetters) != std::string::npos ||
            letters[0] == letters[1] || letters[1] == letters[2] || letters[0] == letters[2])
            throw StageError(
                value.number,
                FAULT("Stages", "each offer is three different capital letters out of OTZSLJI, like 'SOL'"));
        std::ranges::transform(letters, offers.emplace_back().shapes.begin(),
                               [](char letter) { return kShapes[kShapeLetters.find(letter)]; });
    }
    if (offers.size() > kMostSetOffers)
        throw StageError(value.number, FAULT("Stages", "a puzzle can have at most 8 offers"));
    return offers;
}

Picker parsePicker(const StageLine& value) {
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
    plan.board.picker = parsePicker(fields.take("picker"));
    plan.lampRows = fields.takeNumber("lamp", 1, kLowRows);
    if (!plan.lampRows && plan.conditions.has(Twist::Dark))
        plan.lampRows = kRowsLitInDark;
    if (const std::optional<int> ms = fields.takeNumber("rise-ms", 1000, 60'000)) {
        plan.riseSteps = stepsInMs(*ms);
        plan.board.rubbishGap = fields.takeNumber("gap", 1, kLeastColumns - 1).value_or(1);
        plan.board.coinsInRubbish = plan.task.kind == Task::Kind::Coins;
    }
}

void readTask(StageReader& fields, Plan& plan, const LinesAroundMap& lines) {
    using enum Task::Kind;
    const bool lasts = plan.conditions.measure && !fields.has("task");
    const StageLine line =
        lasts ? StageLine{lines.line, "last " + std::to_string(Conditions::kIdleClockSeconds)}
              : fields.take("task");
    const std::vector<StageLine> words = split(line, ' ');
    Task& task = plan.task;
    task.kind =
        parseChoice<Task::Kind>(words.front(), {"rows", "coins", "figure", "fours", "combos", "pieces",
                                                "last", "puzzle", "bury", "rival", "versus"});
    const bool counted = task.kind != Figure && task.kind != Puzzle && task.kind < Rival;
    if (words.size() != (counted ? 2U : 1U))
        throw writeLike(line, words.front().text + (counted ? " 10" : ""));
    task.amount = counted ? parseNumber(words.back(), 1, 999) : kGamesToWin;
    if (task.kind >= Puzzle)
        refuseTwists(plan.conditions, {Twist::Dark});
    if (task.kind == Versus)
        return;
    if (task.kind == Rival) {
        readCharacter(fields, plan);
        plan.manner.temper = parsePicker(fields.take("picker"));
        return;
    }
    plan.board.field = parseMap(lines);
    if (task.kind == Bury) {
        readCharacter(fields, plan);
        plan.board.keepsOut = true;
    } else if (task.kind == Puzzle) {
        plan.board.setOffers = parseOffers(fields.take("offers"));
        task.amount = static_cast<int>(plan.board.setOffers.size());
    } else {
        readOwnWell(fields, plan);
    }
    if (task.kind == Figure)
        task.amount = plan.board.field.count(Block::Special::Figure);
    if (task.amount == 0 ||
        (task.kind == Coins && !plan.riseSteps && task.amount > plan.board.field.count(Block::Special::Coin)))
        throw StageError(line.number, FAULT("Stages", "the stage has too little of what the task asks for"));
}

} // namespace

Plan readPlan(const Stage& stage) {
    const LinesAroundMap lines(stage);
    StageReader fields(lines.fields, lines.line);
    Plan plan;
    plan.conditions = stage.conditions;
    refuseTwists(plan.conditions, {Twist::Ice, Twist::Wind, Twist::OneLife, Twist::Giant});
    readTask(fields, plan, lines);
    plan.board.firstLevel = fields.takeNumber("level", 0, kHighestLevel).value_or(0);
    plan.board.secondsPerLevel = kStageSecondsPerLevel;
    if (plan.task.kind < Task::Kind::Rival && !plan.conditions.measure && fields.has("seconds"))
        plan.limitSteps = stepsInSeconds(parseNumber(fields.take("seconds"), 1, 3599));
    fields.refuseTheRest();
    return plan;
}

} // namespace petka::tetris
