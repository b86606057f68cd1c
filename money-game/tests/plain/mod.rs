//! MoneyGame by the textbook: memoised negamax over every legal take, in a flat 11^6 table.

type Coins = [i32; 3];

pub fn play(lennys_coins: &[i32], freds_coins: &[i32], values: &[i32]) -> i32 {
    let coins = |numbers: &[i32]| Coins::try_from(numbers).unwrap();
    let mut memo = vec![None; 11_usize.pow(6)];
    negamax(&mut memo, coins(values), coins(lennys_coins), coins(freds_coins), [0; 3])
}

fn negamax(memo: &mut [Option<i16>], values: Coins, me: Coins, rival: Coins, pot: Coins) -> i32 {
    let key = me.iter().chain(&rival).fold(0, |key, &count| key * 11 + count as usize);
    if let Some(known) = memo[key] {
        return known.into();
    }
    let worth = |coins: Coins| (0..3).map(|kind| coins[kind] * values[kind]).sum::<i32>();
    let mut best = None;
    for played in (0..3).filter(|&kind| me[kind] > 0) {
        let affordable = |take| worth(take) < values[played];
        for a in (0..=pot[0]).take_while(|&a| affordable([a, 0, 0])) {
            for b in (0..=pot[1]).take_while(|&b| affordable([a, b, 0])) {
                for c in (0..=pot[2]).take_while(|&c| affordable([a, b, c])) {
                    let mut hand = [me[0] + a, me[1] + b, me[2] + c];
                    let mut left = [pot[0] - a, pot[1] - b, pot[2] - c];
                    hand[played] -= 1;
                    left[played] += 1;
                    best = best.max(Some(-negamax(memo, values, rival, hand, left)));
                }
            }
        }
    }
    let result = best.unwrap_or(-worth(rival));
    memo[key] = Some(result as i16);
    result
}
