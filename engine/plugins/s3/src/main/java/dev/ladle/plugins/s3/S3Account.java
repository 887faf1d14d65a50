package dev.ladle.plugins.s3;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.StoreVariables;
import dev.ladle.engine.variable.Variables;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.AwsSessionCredentials;
import software.amazon.awssdk.auth.credentials.DefaultCredentialsProvider;
import software.amazon.awssdk.auth.credentials.ProfileCredentialsProvider;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.profiles.ProfileFile;
import software.amazon.awssdk.profiles.ProfileFileSystemSetting;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;

/** Where S3 is and who asks. What is empty is left to the SDK's files and environment. */
record S3Account(String endpoint, String region, String profile, String accessKey, String secretKey, String token) {
    private static final int MOST_CLIENTS = 64;

    /** They hold no connections of their own, so they need no closing. */
    private static final Map<S3Account, S3Client> CLIENTS = new ConcurrentHashMap<>();

    /** Keys that are given come before those of the variables. */
    static S3Account of(String accessKey, String secretKey, Variables variables) {
        StoreVariables settings = new StoreVariables(variables);
        boolean given = !accessKey.isEmpty() || !secretKey.isEmpty();
        return new S3Account(
                settings.orEnvironment("AWS_ENDPOINT_URL_S3", "AWS_ENDPOINT_URL"),
                settings.orEnvironment("AWS_REGION", "aws.region", "AWS_DEFAULT_REGION"),
                settings.get("AWS_PROFILE"),
                given ? accessKey : settings.get("AWS_ACCESS_KEY_ID", "aws.accessKeyId"),
                given ? secretKey : settings.get("AWS_SECRET_ACCESS_KEY", "aws.secretAccessKey", "aws.secretKey"),
                given ? "" : settings.get("AWS_SESSION_TOKEN", "aws.sessionToken"));
    }

    S3Client client() {
        if (CLIENTS.size() > MOST_CLIENTS) {
            CLIENTS.clear();
        }
        return CLIENTS.computeIfAbsent(this, S3Account::newClient);
    }

    private S3Client newClient() {
        String server = orProfiles(endpoint, "endpoint_url");
        String place = orProfiles(region, "region");
        S3ClientBuilder builder = S3Client.builder()
                .httpClientBuilder(UrlConnectionHttpClient.builder())
                .credentialsProvider(credentials())
                // Not every maker's server knows the optional checksums.
                .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED)
                .region(place.isEmpty() ? Region.US_EAST_1 : Region.of(place));
        if (server.isEmpty()) {
            return builder.crossRegionAccessEnabled(true).build();
        }
        if (!server.matches("(?i)https?://[^\\s@]+")) {
            throw new LadleException("The endpoint of S3 is not of the form https://host:port.");
        }
        // Other makers' servers seldom have a host name for each bucket.
        return builder.endpointOverride(URI.create(server)).forcePathStyle(true).build();
    }

    private String orProfiles(String given, String property) {
        if (!given.isEmpty()) {
            return given;
        }
        return ProfileFile.defaultProfileFile()
                .profile(profile.isEmpty() ? ProfileFileSystemSetting.AWS_PROFILE.getStringValueOrThrow() : profile)
                .flatMap(found -> found.property(property))
                .orElse("");
    }

    private AwsCredentialsProvider credentials() {
        if (accessKey.isEmpty() != secretKey.isEmpty()) {
            throw new LadleException("Only one of the access key and the secret key is given.");
        }
        if (accessKey.isEmpty()) {
            return profile.isEmpty()
                    ? DefaultCredentialsProvider.builder().build()
                    : ProfileCredentialsProvider.create(profile);
        }
        return StaticCredentialsProvider.create(
                token.isEmpty()
                        ? AwsBasicCredentials.create(accessKey, secretKey)
                        : AwsSessionCredentials.create(accessKey, secretKey, token));
    }

    @Override
    public String toString() {
        return "An S3 account";
    }
}
