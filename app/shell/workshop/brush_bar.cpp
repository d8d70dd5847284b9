#include "app/shell/workshop/brush_bar.h"

namespace petka::workshop {

namespace {

constexpr std::size_t kBrushesOnShow = 12;
constexpr int kBrushesInRow = 11;
constexpr QSizeF kBrushSize{58, 58};

} // namespace

BrushBar::BrushBar(const Workbench& bench, CardStack& cards) : bench_(bench) {
    auto* row = makeLayout<QHBoxLayout>(this, 0);
    row->addStretch();
    for (const Brush& brush :
         std::span(bench.kit().brushes).first(std::min(kBrushesOnShow, bench.kit().brushes.size()))) {
        auto* button = new PictureButton(kBrushSize);
        button->setCheckable(true);
        connect(button, &QAbstractButton::clicked, this,
                [this, index = shown_.size()] { choose(*shown_[index]); });
        byLastUse_.insert(byLastUse_.begin(), shown_.size());
        shown_.push_back(&brush);
        buttons_.push_back(button);
        row->addWidget(button);
    }
    auto* more = new PictureButton(kBrushSize);
    more->setObjectName("more-brushes");
    more->setPicture(iconOf(Symbol::Plus));
    nameWidget(more, PHRASE("Workshop", "All the parts"));
    connect(more, &QAbstractButton::clicked, this, [this, &cards] { cards.open(makeCard()); });
    row->addWidget(more);
    row->addStretch();
    connect(&bench, &Workbench::replaced, this, &BrushBar::redraw);
    whenTranslated(this, [this] { redraw(); });
}

void BrushBar::choose(const Brush& brush) {
    const auto found = std::ranges::find(shown_, &brush);
    chosen_ = found != shown_.end() ? static_cast<std::size_t>(found - shown_.begin()) : byLastUse_.front();
    shown_[chosen_] = &brush;
    std::erase(byLastUse_, chosen_);
    byLastUse_.push_back(chosen_);
    redraw();
    emit chosen();
}

void BrushBar::step(int places) {
    choose(*shown_[(chosen_ + shown_.size() + places) % shown_.size()]);
}

void BrushBar::redraw() {
    for (std::size_t index = 0; index < shown_.size(); ++index) {
        PictureButton& button = *buttons_[index];
        button.setObjectName("brush-" + QString::fromStdString(shown_[index]->id));
        button.setAccessibleName(shown_[index]->name());
        button.setToolTip(button.accessibleName());
        button.setPicture(bench_.kit().pictureOf(*shown_[index], bench_.document()));
        button.setChecked(index == chosen_);
    }
}

Card* BrushBar::makeCard() {
    auto* card = new Card("brushes", PHRASE("Workshop", "All the parts"), Card::kWide - 60);
    QLabel* name = card->addText(brush().name, "heading");
    auto* grid = makeLayout<QGridLayout>(nullptr, 0);
    for (int index = 0; const Brush& each : bench_.kit().brushes) {
        auto* button = new PictureButton(kBrushSize);
        button->setObjectName("part-" + QString::fromStdString(each.id));
        button->setPicture(bench_.kit().pictureOf(each, bench_.document()));
        setSpokenName(button, each.name);
        connect(button, &PictureButton::pointedAt, name, [name, &each](bool pointed) {
            if (pointed)
                name->setText(each.name());
        });
        connect(button, &QAbstractButton::clicked, this, [this, card, &each] {
            emit card->closeRequested();
            choose(each);
        });
        const auto [row, column] = std::div(index++, kBrushesInRow);
        grid->addWidget(button, row, column);
    }
    card->addLayout(grid);
    card->addButton(Symbol::Back, PHRASE("Stages", "Close"));
    return card;
}

} // namespace petka::workshop
