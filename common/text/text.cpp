#include "common/text/text.h"

#include <QEvent>
#include <QLocale>

namespace petka {
namespace {

struct Units {
    Q_DECLARE_TR_FUNCTIONS(Units)
};

class Retranslator : public QObject {
public:
    Retranslator(QObject* owner, std::function<void()> apply) : QObject(owner), apply_(std::move(apply)) {
        // Watch the owner, since an action does not pass LanguageChange on to its children.
        owner->installEventFilter(this);
    }

    bool eventFilter(QObject* /*owner*/, QEvent* event) override {
        if (event->type() == QEvent::LanguageChange)
            apply_();
        return false;
    }

private:
    std::function<void()> apply_;
};

} // namespace

Text translated(const char* context, const char* source) {
    return [context, source] { return QCoreApplication::translate(context, source); };
}

void whenTranslated(QObject* owner, std::function<void()> apply) {
    apply();
    new Retranslator(owner, std::move(apply));
}

QString minutesAndSeconds(int seconds) {
    return QString::asprintf("%02d:%02d", seconds / 60, seconds % 60);
}

QString secondsWithTenths(double seconds) {
    return Units::tr("%1 s").arg(QLocale().toString(seconds, 'f', 1));
}

QString points(int count) {
    return Units::tr("%n point(s)", nullptr, count);
}

} // namespace petka
