//! Turning 256 nodes into planes, and back.
//!
//! ```text
//!              bit 0 1 2 …                    lane 0 1 2 … 255
//!            ┌─────────────┐                ┌─────────────────┐
//! node 0     │     a b c … │      plane 0   │      a d g …    │
//! node 1     │     d e f … │  ⇄   plane 1   │      b e h …    │
//! node 2     │     g h i … │      plane 2   │      c f i …    │
//! …          └─────────────┘      …         └─────────────────┘
//! ```
//!
//! Four words of every node are done at a time. Shuffles transpose squares of 16 by 16 bytes, and
//! shifts transpose squares of 8 by 8 bits. Shuffles are cheap only within half a vector, so each
//! half has its own 128 lanes.

use fearless_simd::{prelude::*, u8x32, u32x4};

use super::node::{Node, WORDS};
use super::plane::{LANES, Plane, none};

/// The bits of 256 nodes, as `[word][bit]`.
pub(super) type Planes<S> = [[Plane<S>; 27]; WORDS];

/// Four words halfway: `[n][k]` has byte `n` of the nodes `k`, `k + 8`, `k + 16` and so on.
type Halfway<S> = [[Plane<S>; 8]; 16];

#[inline(always)]
pub(super) fn to_planes<S: Simd>(simd: S, nodes: &[Node; LANES], planes: &mut Planes<S>) {
    let mut halfway: Halfway<S> = [[none(simd); 8]; 16];
    for (start, words) in (0..WORDS).step_by(4).zip(planes.as_chunks_mut::<4>().0) {
        for first in 0..8 {
            let mut square = [none(simd); 16];
            for (nth, line) in square.iter_mut().enumerate() {
                let lane = first + 8 * nth;
                let low = u32x4::from_slice(simd, &nodes[lane].0[start..][..4]);
                let high = u32x4::from_slice(simd, &nodes[lane + LANES / 2].0[start..][..4]);
                *line = low.combine(high);
            }
            for (byte, line) in halfway.iter_mut().zip(transpose_bytes(square)) {
                byte[first] = line;
            }
        }
        for (word, &[a, b, c, d]) in words.iter_mut().zip(halfway.as_chunks().0) {
            word[..8].copy_from_slice(&transpose_bits(a));
            word[8..16].copy_from_slice(&transpose_bits(b));
            word[16..24].copy_from_slice(&transpose_bits(c));
            word[24..].copy_from_slice(&transpose_bits(d)[..3]);
        }
    }
}

#[inline(always)]
pub(super) fn to_nodes<S: Simd>(simd: S, planes: &Planes<S>, nodes: &mut [Node; LANES]) {
    let mut halfway: Halfway<S> = [[none(simd); 8]; 16];
    for (start, words) in (0..WORDS).step_by(4).zip(planes.as_chunks::<4>().0) {
        for (word, [a, b, c, d]) in words.iter().zip(halfway.as_chunks_mut().0) {
            let (bytes, last_bits) = word.as_chunks();
            let mut last_byte = [none(simd); 8];
            last_byte[..3].copy_from_slice(last_bits);
            *a = transpose_bits(bytes[0]);
            *b = transpose_bits(bytes[1]);
            *c = transpose_bits(bytes[2]);
            *d = transpose_bits(last_byte);
        }
        for first in 0..8 {
            let mut square = [none(simd); 16];
            for (line, byte) in square.iter_mut().zip(&halfway) {
                *line = byte[first];
            }
            for (nth, line) in transpose_bytes(square).into_iter().enumerate() {
                let (lane, (low, high)) = (first + 8 * nth, line.split());
                low.store_slice(&mut nodes[lane].0[start..][..4]);
                high.store_slice(&mut nodes[lane + LANES / 2].0[start..][..4]);
            }
        }
    }
}

/// Transposes the 16 by 16 bytes in each half of the vectors.
#[inline(always)]
fn transpose_bytes<S: Simd>(square: [Plane<S>; 16]) -> [Plane<S>; 16] {
    riffle(riffle(riffle(riffle(square))))
}

/// Interleaves the top eight lines with the bottom eight, like the halves of a pack of cards. That
/// rotates the 8-bit address of every byte by one bit, so four riffles swap line and column.
#[inline(always)]
fn riffle<S: Simd>(square: [Plane<S>; 16]) -> [Plane<S>; 16] {
    let mut riffled = square;
    for line in 0..8 {
        let (a, b) = square[line].bitcast::<u8x32<S>>().split();
        let (c, d) = square[line + 8].bitcast::<u8x32<S>>().split();
        riffled[2 * line] = a.zip_low(c).combine(b.zip_low(d)).bitcast();
        riffled[2 * line + 1] = a.zip_high(c).combine(b.zip_high(d)).bitcast();
    }
    riffled
}

/// Transposes the 8 by 8 bits at each byte of the vectors.
#[inline(always)]
fn transpose_bits<S: Simd>(mut square: [Plane<S>; 8]) -> [Plane<S>; 8] {
    swap_corners::<S, 4>(&mut square, 0x0f0f_0f0f);
    swap_corners::<S, 2>(&mut square, 0x3333_3333);
    swap_corners::<S, 1>(&mut square, 0x5555_5555);
    square
}

/// In each square of two by two blocks, `SIZE` bits a side, swaps the blocks off the diagonal.
#[inline(always)]
fn swap_corners<S: Simd, const SIZE: usize>(square: &mut [Plane<S>; 8], low_blocks: u32) {
    for line in 0..8 {
        if line & SIZE == 0 {
            let difference = (square[line] >> SIZE as u32 ^ square[line + SIZE]) & low_blocks;
            square[line] ^= difference << SIZE as u32;
            square[line + SIZE] ^= difference;
        }
    }
}
