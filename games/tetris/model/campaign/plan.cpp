#include "games/tetris/model/campaign/plan.h"

#include "common/core/stage/stage_reader.h"
#include "games/tetris/model/campaign/terms.h"

namespace petka::tetris {
namespace {

constexpr int kStageSecondsPerLevel = 30;
constexpr int kRowsLitInDark = 3;

Field parseMap(const LinesAroundMap& lines) {
    lines.demandMap();
    const int rows = static_cast<int>(lines.rows.size());
    const int columns = rows == 0 ? 0 : static_cast<int>(trimmed(lines.rows.front().text).size());
    if (columns < terms::kLeastColumns)
        throw StageError(lines.line,
                         FAULT("Stages", "the map is too small. It has to be at least %1 wide and %2 high"),
                         {std::to_string(terms::kLeastColumns), "1"});
    if (columns > kColumns || rows > terms::kMapRows)
        throw StageError(lines.line, FAULT("Stages", "the map is too big. It can be %1 wide and %2 high"),
                         {std::to_string(kColumns), std::to_string(terms::kMapRows)});
    Field field(columns, kLowRows);
    int y = kLowRows - rows;
    for (const StageLine& line : lines.rows) {
        const StageLine row{line.number, trimmed(line.text)};
        if (std::ssize(row.text) != columns)
            throw StageError(row.number, FAULT("Stages", "this row has to be as long as the first row"));
        if (row.text.find('.') == std::string::npos)
            throw StageError(row.number, FAULT("Stages", "this row is full. Leave an empty cell '.' in it"));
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
    if (std::ssize(offers) > terms::kMostOffers)
        throw StageError(value.number, FAULT("Stages", "a puzzle can have at most 8 offers"));
    return offers;
}

void readCharacter(StageReader& fields, Plan& plan) {
    plan.character = fields.take<Character>(terms::kWho);
    plan.manner.skill.keySteps = stepsInMs(fields.take(terms::kKeyMs));
    plan.manner.skill.reactionSteps = stepsInMs(fields.take(terms::kReactionMs));
    plan.manner.leastRows = fields.takeNumber(terms::kSavesRows).value_or(1);
}

void readOwnWell(StageReader& fields, Plan& plan) {
    plan.board.picker = fields.take<Picker>(terms::kPicker);
    plan.lampRows = fields.takeNumber(terms::kLamp);
    if (!plan.lampRows && plan.conditions.has(Twist::Dark))
        plan.lampRows = kRowsLitInDark;
    if (const std::optional<int> ms = fields.takeNumber(terms::kRiseMs)) {
        plan.riseSteps = stepsInMs(*ms);
        plan.board.rubbishGap = fields.takeNumber(terms::kGap).value_or(1);
        plan.board.coinsInRubbish = plan.task.kind == Task::Kind::Coins;
    }
}

void readTask(StageReader& fields, Plan& plan, const LinesAroundMap& lines) {
    using enum Task::Kind;
    const bool lasts = plan.conditions.measure && !fields.has(terms::kTask.name);
    const StageLine line =
        lasts ? StageLine{lines.line, "last " + std::to_string(Conditions::kIdleClockSeconds)}
              : fields.take(terms::kTask.name);
    const std::vector<StageLine> words = split(line, ' ');
    Task& task = plan.task;
    task.kind = terms::kTask.parse<Task::Kind>(words.front());
    const bool counted = task.kind != Figure && task.kind != Puzzle && task.kind < Rival;
    if (words.size() != (counted ? 2U : 1U))
        throw writeLike(line, words.front().text + (counted ? " 10" : ""));
    task.amount = counted ? parseNumber(words.back(), 1, 999) : kGamesToWin;
    if (task.kind >= Puzzle)
        refuseTwists(plan.conditions, std::array{Twist::Dark});
    if (task.kind == Versus)
        return;
    if (task.kind == Rival) {
        readCharacter(fields, plan);
        plan.manner.temper = fields.take<Picker>(terms::kPicker);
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
        throw task.kind == Coins
            ? StageError({line.number, 0, '$'},
                         FAULT("Stages", "this goal needs more coins '$'. Put them in the well"))
            : StageError({line.number, 0, 't'},
                         FAULT("Stages", "this goal needs marked blocks 't'. Put them in the well"));
}

} // namespace

Plan readPlan(const Stage& stage) {
    const LinesAroundMap lines(stage);
    StageReader fields(lines.fields, lines.line);
    Plan plan;
    plan.conditions = stage.conditions;
    refuseTwists(plan.conditions, terms::kRefusedTwists);
    readTask(fields, plan, lines);
    plan.board.firstLevel = fields.takeNumber(terms::kLevel).value_or(0);
    plan.board.secondsPerLevel = kStageSecondsPerLevel;
    if (plan.task.kind < Task::Kind::Rival && !plan.conditions.measure && fields.has(terms::kSeconds.name))
        plan.limitSteps = stepsInSeconds(fields.take(terms::kSeconds));
    fields.refuseTheRest();
    return plan;
}

void checkTask(const Stage& stage) {
    const Plan plan = readPlan(stage);
    const int line = LinesAroundMap(stage).line;
    const int limitSteps =
        plan.limitSteps.value_or(plan.conditions.endsByClock() ? 0 : plan.conditions.limitSteps());
    if (plan.task.kind == Task::Kind::Last && limitSteps > 0 && limitSteps < stepsInSeconds(plan.task.amount))
        throw StageError(line,
                         FAULT("Stages", "the time runs out before the goal can be met. Give more time"));
    if (plan.task.kind != Task::Kind::Puzzle || plan.conditions.endsByClock())
        return;
    // The well is emptied only by whole rows, and every row that has a block has to be among them.
    const Field& field = plan.board.field;
    int missing = 0;
    for (int y = field.top(); y < field.rows(); ++y)
        for (int x = 0; x < field.columns(); ++x)
            missing += field.at({x, y}).filled() ? 0 : 1;
    for (int pieces = 1; pieces <= plan.task.amount; ++pieces)
        if (4 * pieces >= missing && (4 * pieces - missing) % field.columns() == 0)
            return;
    throw StageError(
        line, FAULT("Stages", "the pieces cannot empty the well. Leave four empty cells for each piece"));
}

} // namespace petka::tetris
