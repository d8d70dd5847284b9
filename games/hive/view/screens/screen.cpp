#include "games/hive/view/screens/screen.h"

namespace petka::hive {
namespace {

constexpr int kBannerMs = 2500;

} // namespace

Screen::Screen() : grid_(new QGridLayout(this)) {
    setStyleSheet(
        "QPushButton, QPushButton[role=\"main\"]:disabled { background: #FBE9A0; border-color: #EBCB6E; }"
        "QPushButton:enabled:hover, QPushButton:checked, QPushButton[role=\"main\"]:enabled { background: #FFB733; }"
        "QPushButton:checked { border-color: #DB7400; }"
        "QPushButton:focus { border-color: #4A2C08; }");
    advice_->setWordWrap(true);
    // The height fits the longest advice, so that the comb keeps its size when the text changes.
    advice_->setFixedHeight(64);
    advice_->setAlignment(Qt::AlignCenter);
    banner_->setStyleSheet("background: #FF9600; color: #3A2000; border-radius: 10px; padding: 4px 16px;");
    banner_->hide();
    bannerTimer_.setSingleShot(true);
    connect(&bannerTimer_, &QTimer::timeout, banner_, &QWidget::hide);
    auto* top = new QHBoxLayout;
    top->addSpacing(8);
    top->addWidget(heading_);
    top->addStretch();
    top->addWidget(banner_);
    top->addStretch();

    auto* panel = new QWidget;
    panel->setFixedWidth(210);
    side_ = new QVBoxLayout(panel);
    side_->setContentsMargins({});

    grid_->setContentsMargins(14, 10, 14, 12);
    grid_->setHorizontalSpacing(18);
    grid_->addLayout(top, 0, 0);
    grid_->addWidget(advice_, 2, 0);
    grid_->addWidget(panel, 0, 1, 3, 1);
}

Screen::Press Screen::keyOf(const QKeyEvent& event, const KeyMap& keys) {
    if (const Control* control = keys.controlFor(event))
        return {control->id, {}};
    const Qt::Key key = physicalKey(event).key();
    const bool digit =
        key >= Qt::Key_1 && key <= Qt::Key_9 && !event.modifiers().testFlag(Qt::ControlModifier);
    return {{}, digit ? std::optional(key - Qt::Key_1) : std::nullopt};
}

void Screen::setComb(QWidget* comb, QWidget* tools) {
    auto* row = new QHBoxLayout;
    if (tools != nullptr)
        row->addWidget(tools);
    row->addWidget(comb, 1);
    grid_->addLayout(row, 1, 0);
    grid_->setRowStretch(1, 1);
    setFocusProxy(comb);
}

void Screen::setBackdrop(const QColor& colour) {
    backdrop_ = colour;
    update();
}

void Screen::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), backdrop_);
}

QPushButton* Screen::addButton(Text text, const std::function<void()>& action, QBoxLayout* row) {
    auto* button = captioned(new QPushButton, std::move(text));
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, action);
    if (row != nullptr)
        button->setStyleSheet("QPushButton { padding: 7px 2px; }");
    (row != nullptr ? row : side_)->addWidget(button);
    return button;
}

void Screen::announce(const QString& words) {
    banner_->setText(words);
    banner_->show();
    bannerTimer_.start(kBannerMs);
}

} // namespace petka::hive
