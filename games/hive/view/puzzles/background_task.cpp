#include "games/hive/view/puzzles/background_task.h"

#include "common/widgets/meter.h"

namespace petka::hive {
namespace {

constexpr int kLookEveryMs = 120;

} // namespace

BackgroundTask::BackgroundTask(const GameForm& form) : form_(form) {
    connect(&look_, &QTimer::timeout, this, &BackgroundTask::showProgress);
}

void BackgroundTask::begin(Text doing) {
    cancel();
    doing_ = std::move(doing);
    percent_ = kUnknown;
    look_.start(kLookEveryMs);
}

void BackgroundTask::cancel() {
    look_.stop();
    worker_.cancel();
    if (!std::exchange(meter_, nullptr).isNull())
        form_.cards().close("busy");
}

void BackgroundTask::showProgress() {
    if (!meter_) {
        auto* card = new Card("busy", doing_);
        meter_ = new Meter(form_.info().theme.raised(), form_.info().theme.accent, 100);
        meter_->setFixedHeight(14);
        card->addWidget(meter_);
        card->addStayingButton(Symbol::Back, PHRASE("Hive", "Cancel"), [this] { cancel(); });
        card->setEscape([this] { cancel(); });
        form_.cards().open(card);
    }
    meter_->setVisible(percent_ != kUnknown);
    meter_->setValue(std::max(0, percent_.load()));
}

} // namespace petka::hive
