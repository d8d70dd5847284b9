#include "games/tetris/view/key_summary.h"

#include "common/game/cards/key_row.h"
#include "common/paint/drawing.h"
#include "common/widgets/widgets.h"
#include "games/tetris/view/controls.h"

#include <QBoxLayout>

namespace petka::tetris {
namespace {

struct KeyColumn {
    std::vector<Text> headings;
    std::function<std::vector<KeyLine>()> lines; ///< called again when the language changes
};

/// A name has no spaces to wrap at, so a long one is cut to the width of a column.
QString shortName(const QString& name) {
    constexpr int kColumnWidth = 190;
    return QFontMetrics(gameFont(17, QFont::Bold)).elidedText(name, Qt::ElideRight, kColumnWidth);
}

bool personPicksIn(const Game& play) {
    if (play.match() != nullptr)
        return true;
    if (const auto* stage = play.as<StageRound>())
        return stage->board().rules().picker == Picker::Person;
    return play.original() != nullptr && play.original()->board().mode().picker == Picker::Person;
}

bool personPlacesIn(const Game& play) {
    if (const auto* stage = play.as<StageRound>())
        return stage->plan().task.kind != Task::Kind::Bury;
    return play.original() == nullptr || play.original()->board().mode().placer == Placer::Person;
}

std::vector<KeyColumn> keyColumnsOf(const Game& play, const Look& look, const KeyMap& keys) {
    const auto nameOf = [&look](int player) {
        return [&look, player] { return shortName(look.players[player]); };
    };
    if (play.isMatchAtOneKeyboard()) {
        const auto allKeys = [&keys](Hands hands) {
            std::vector<KeyLine> lines = placingKeys(keys, hands);
            std::ranges::copy(pickingKeys(keys, hands), std::back_inserter(lines));
            return lines;
        };
        return {{{nameOf(0)}, std::bind_front(allKeys, Hands::Left)},
                {{nameOf(1)}, std::bind_front(allKeys, Hands::Right)}};
    }
    KeyColumn picker{{PHRASE("Tetris", "Picking pieces")}, [&keys] { return pickingKeys(keys); }};
    KeyColumn placer{{PHRASE("Tetris", "Placing pieces")}, [&keys, holds = play.as<Sprint>() != nullptr] {
                         return holds ? sprintKeys(keys) : placingKeys(keys);
                     }};
    if (!personPicksIn(play))
        return {placer};
    if (!personPlacesIn(play))
        return {picker};
    if (play.original() != nullptr) {
        picker.headings.emplace_back(nameOf(0));
        placer.headings.emplace_back(nameOf(1));
    }
    return {picker, placer};
}

} // namespace

QLayout* makeKeySummary(const Game& play, const Look& look, const KeyMap& keys) {
    const std::vector<KeyColumn> columns = keyColumnsOf(play, look, keys);
    const int sideStretch = columns.size() == 1 ? 1 : 0;
    auto* row = new QHBoxLayout;
    row->setSpacing(28);
    row->addStretch(sideStretch);
    for (const KeyColumn& column : columns) {
        auto* rows = new QVBoxLayout;
        rows->setSpacing(3);
        for (const Text& heading : column.headings)
            rows->addWidget(makeParagraph(heading, "heading"));
        const std::size_t count = column.lines().size();
        for (std::size_t index = 0; index < count; ++index)
            rows->addLayout(makeKeyRow([lines = column.lines, index] { return lines()[index].name; },
                                       {[lines = column.lines, index] { return lines()[index].cap; }}));
        rows->addStretch();
        row->addLayout(rows, 2);
    }
    row->addStretch(sideStretch);
    return row;
}

} // namespace petka::tetris
