#include "common/game/cards/key_row.h"

#include "common/widgets/widgets.h"

#include <QBoxLayout>

namespace petka {

QLayout* makeKeyRow(Text name, const std::vector<Text>& caps) {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    QLabel* caption = captioned(makeLabel("note"), std::move(name));
    caption->setWordWrap(true);
    row->addWidget(caption, 1);
    for (const Text& text : caps) {
        QLabel* cap = captioned(makeLabel("key"), text);
        cap->setAlignment(Qt::AlignCenter);
        cap->setMinimumWidth(26);
        row->addWidget(cap, 0, Qt::AlignVCenter);
    }
    return row;
}

} // namespace petka
