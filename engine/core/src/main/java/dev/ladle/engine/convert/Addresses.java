package dev.ladle.engine.convert;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import org.jspecify.annotations.Nullable;

/** Internet addresses from text and numbers. Host names are refused, since a conversion never asks the network. */
final class Addresses {
    private static final BigDecimal ADDRESS_COUNT = new BigDecimal(BigInteger.ONE.shiftLeft(128));

    private Addresses() {}

    static @Nullable InetAddress parse(String text) {
        try {
            return text.isEmpty()
                    ? null
                    : text.equalsIgnoreCase("localhost")
                            ? InetAddress.getLoopbackAddress()
                            : InetAddress.ofLiteral(text);
        } catch (IllegalArgumentException e) {
            throw BadValue.of(text, "is not an IPv4 or IPv6 address");
        }
    }

    static InetAddress fromNumber(BigDecimal number) {
        if (number.signum() < 0 || number.compareTo(ADDRESS_COUNT) >= 0) {
            throw BadValue.of(number, "is outside the range of Internet addresses");
        }
        BigInteger bits = number.toBigInteger();
        byte[] address = new byte[bits.bitLength() <= Integer.SIZE ? 4 : 16];
        for (int i = 0; i < address.length; i++) {
            address[address.length - 1 - i] = bits.shiftRight(8 * i).byteValue();
        }
        try {
            return InetAddress.getByAddress(address);
        } catch (UnknownHostException e) {
            throw new IllegalStateException(e);
        }
    }
}
