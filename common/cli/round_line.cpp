#include "common/cli/round_line.h"

#include <QByteArray>

#include <ostream>

#include <nlohmann/json.hpp>

namespace petka::cli {
namespace {

const char* nameOf(Outcome outcome) {
    switch (outcome) {
    case Outcome::Won: return "won";
    case Outcome::Lost: return "lost";
    default: return "stopped";
    }
}

std::string jsonList(const std::vector<std::string>& texts) {
    std::string list;
    for (const std::string& text : texts)
        list += (list.empty() ? "" : ", ") + jsonText(text);
    return '[' + list + ']';
}

} // namespace

std::string jsonText(const std::string& text) {
    return nlohmann::json(text).dump();
}

void openRoundLine(std::ostream& out, const Result& result, const LineFacts& facts) {
    out << R"({"seed": )" << facts.seed << R"(, "outcome": ")" << nameOf(result.status.outcome)
        << R"(", "score": )" << result.status.score << R"(, "seconds": )"
        << QByteArray::number(secondsIn(result.status.steps), 'f', 2).constData();
    if (result.mark() != kNoMark)
        out << R"(, "mark": )" << result.mark();
    if (facts.measured)
        out << R"(, "merit": )" << result.sides.front().merit;
    if (result.counts.contains("waves"))
        out << R"(, "waves": )" << result.counts.at("waves");
    if (facts.contest)
        out << R"(, "winner": )" << result.winner().value_or(-1) + 1;
    if (result.counts.contains("rooms"))
        out << R"(, "rooms": )" << result.counts.at("rooms");
    if (facts.isRun)
        out << R"(, "upgrades": )" << jsonList(result.upgrades);
}

} // namespace petka::cli
