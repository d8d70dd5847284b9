#include "common/widgets/tile.h"
#include "common/widgets/zoom.h"
#include "tests/support/suite.h"

#include <QPixmapCache>
#include <QTest>

namespace petka::test {

class PillTest : public QObject {
    Q_OBJECT

private slots:
    // The picture of a pill without words is cached.
    static void everyChangeOfLooksShows() {
        Pill pill(homeTheme(), {}, Symbol::Pause);
        pill.setCheckable(true);
        pill.resize(60, 60);
        const std::vector<std::function<void()>> changes{[&] { pill.setSymbol(Symbol::Play); },
                                                         [&] { pill.setDown(true); },
                                                         [&] { pill.setAttribute(Qt::WA_UnderMouse); },
                                                         [&] { pill.setChecked(true); },
                                                         [&] { pill.setTextSize(20); },
                                                         [&] { applyZoom(pill, 1.2); },
                                                         [&] { pill.setEnabled(false); }};
        for (const std::function<void()>& change : changes) {
            const QImage before = pill.grab().toImage();
            change();
            const QImage after = pill.grab().toImage();
            QVERIFY(after != before);
            QPixmapCache::clear();
            QCOMPARE(pill.grab().toImage(), after);
        }
    }
};

const bool kPillAdded = addSuite<PillTest>("pill");

} // namespace petka::test

#include "pill_test.moc"
