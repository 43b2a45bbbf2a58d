//! What a computer player buys. The items' own rows make up its list.

use crate::games::tanks::sim::{Item, Tank, Taste, Wish};

/// The first thing on its list that it lacks and can pay for. Between the first round and the
/// last, it may save for something sooner than spend on lesser things.
pub(super) fn next_purchase(me: &Tank, round: u8, rounds: u8) -> Option<Item> {
    let taste = Taste::ALL[me.id.index() % Taste::ALL.len()];
    let may_save = round > 1 && round < rounds;
    let mut first: Option<(Item, &Wish)> = None;
    for &item in &Item::ALL {
        for wish in item.goods().wishes {
            let is_wanted = wish.taste.is_none_or(|only| only == taste)
                && me.stock.count(item) < wish.count
                && me.stock.has_room_for(item);
            let is_in_reach = item.price() <= me.cash || may_save && wish.is_worth_saving_for;
            if is_wanted && is_in_reach && first.is_none_or(|(_, best)| wish.rank < best.rank) {
                first = Some((item, wish));
            }
        }
    }
    let (item, _) = first?;
    (item.price() <= me.cash).then_some(item)
}
