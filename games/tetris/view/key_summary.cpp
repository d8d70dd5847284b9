#include "games/tetris/view/key_summary.h"

#include "common/game/cards/key_row.h"
#include "common/paint/drawing.h"
#include "common/widgets/widgets.h"

#include <QBoxLayout>

namespace petka::tetris {

KeyColumn pickingColumn(const KeyMap& keys) {
    return {{PHRASE("Tetris", "Picking pieces")}, [&keys] { return pickingKeys(keys); }};
}

KeyColumn placingColumn(const KeyMap& keys) {
    return {{PHRASE("Tetris", "Placing pieces")}, [&keys] { return placingKeys(keys); }};
}

Text columnHeading(const QString& name) {
    constexpr int kColumnWidth = 190;
    return [&name] {
        return QFontMetrics(gameFont(17, QFont::Bold)).elidedText(name, Qt::ElideRight, kColumnWidth);
    };
}

QLayout* makeKeySummary(const std::vector<KeyColumn>& columns) {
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
